import { seatNames } from '../../client/names.js';
import { withReader } from '../../client/remembered.js';
import { isEqual } from '../../common/equal.js';
import type { Language } from '../../common/language.js';
import { outlines } from '../../games/outlines.js';
import { levelName, type GameInfo } from '../../table/board/info.js';
import { baseMessages } from '../../ui/messages/index.js';
import { isBadName } from '../../ui/name-field.js';
import { appMessages } from '../messages/index.js';
import { readDraft, setupOf } from '../setup/draft.js';

/** Whether the set-up was left with a name that is refused. */
export const needsMending = ({ id }: GameInfo): boolean =>
  readDraft(outlines[id]).seats.some(({ name }) => isBadName(name));

/** What Play here will start, in one line. */
export function describePlan(info: GameInfo, language: Language, nickname: string): string {
  const game = outlines[info.id];
  const { seats, settings } = setupOf(game, readDraft(game));
  if (seats.length === 0) return '';
  const isAlone = seats.filter(({ level }) => !level).length === 1;
  const names = seatNames(
    isAlone ? seats : withReader(seats, nickname),
    baseMessages.in(language),
    ({ level }) => !level,
  );
  const levels = seats.flatMap(({ level }) => level ?? []);
  const [level, otherLevel] = game.levels.length > 1 ? new Set(levels) : [];
  const table = { seats: seats.length, computers: levels.length };
  return appMessages.in(language).plan({
    people: names.filter((_, seat) => !seats[seat]?.level),
    computers: levels.length,
    level: level && !otherLevel ? levelName(info, language, level, seats.length) : undefined,
    ownRules: !isEqual(game.settle(settings, table), game.settle({}, table)),
  });
}
