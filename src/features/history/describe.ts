import { labOpponentOf, playersOf } from '../../app/summary.js';
import type { Language } from '../../common/language.js';
import type { Summary } from '../../storage/formats.js';
import { levelName, matchName, type GameInfo } from '../../table/board/info.js';
import { listOf } from '../../ui/messages/index.js';
import { keptMessages } from './messages/index.js';

/** More winners than this are counted, and not named. */
const WINNERS_NAMED = 2;
const PLAYERS_LISTED = 8;

/** Which match it was, and how it ended. */
export function headingOf(summary: Summary, info: GameInfo, language: Language): string {
  const messages = keptMessages.in(language);
  const { winners, rolls, listed, header } = summary;
  const outcome = () => {
    if (!winners) return messages.unfinished(listed ?? rolls);
    if (winners.length === 0) return messages.noWinner;
    if (winners.length > WINNERS_NAMED) return messages.drawOfMany(winners.length);
    const players = playersOf(summary, language);
    const names = winners.map((seat) => players[seat] ?? '');
    return (winners.length === 1 ? messages.won : messages.draw)(listOf(names, language));
  };
  return `${matchName(info, header, language)} · ${outcome()}`;
}

function namesWithLevels(summary: Summary, info: GameInfo, language: Language): string[] {
  const { seats } = summary;
  const hasLevels = info.text.in(language).levels !== undefined && !labOpponentOf(summary);
  return playersOf(summary, language).map((name, seat) => {
    const { level, member } = seats[seat] ?? {};
    if (!level || member || !hasLevels) return name;
    return keptMessages
      .in(language)
      .withLevel(name, levelName(info, language, level, seats.length));
  });
}

/** Who played and what they scored. `standings` are the best players of a large table, in order. */
export interface Scores {
  lines: string[];
  standings?: { name: string; figure: number }[];
}

/** From the seats' scores in each round. Two players get a score such as 100–87. */
export function scoresOf(
  summary: Summary,
  rounds: readonly (readonly number[])[],
  info: GameInfo,
  language: Language,
): Scores {
  const messages = keptMessages.in(language);
  const names = namesWithLevels(summary, info, language);
  if (names.length === 0) return { lines: [] };
  if (names.length <= 2) {
    const scores = rounds.map((scores) => scores.join('–'));
    return { lines: [listOf(names, language), messages.score(listOf(scores, language))] };
  }
  const ended = summary.winners ? rounds : rounds.slice(0, -1);
  const roundsWon = (seat: number) =>
    ended.filter((scores) => scores[seat] === Math.max(...scores)).length;
  const byRounds = rounds.length > 1;
  const standings = names
    .map((name, seat) => ({ name, figure: byRounds ? roundsWon(seat) : (rounds[0]?.[seat] ?? 0) }))
    .sort((a, b) => b.figure - a.figure)
    .slice(0, PLAYERS_LISTED);
  const players = messages.players(names.length);
  return { lines: [byRounds ? `${players} · ${messages.roundsWon}` : players], standings };
}
