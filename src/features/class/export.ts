import { playersOf } from '../../app/summary.js';
import type { Clock } from '../../common/clock.js';
import type { Language } from '../../common/language.js';
import { info } from '../../games/greedy-pig/info.js';
import greedyPig from '../../games/greedy-pig/rules/index.js';
import { resultsOf, roundsOf } from '../../games/greedy-pig/rules/review.js';
import { findMatch } from '../../storage/find.js';
import type { Summary } from '../../storage/formats.js';
import { matchName } from '../../table/board/info.js';
import { toCsv } from '../../ui/csv.js';
import { contentsOf } from './contents.js';
import { classMessages } from './messages/index.js';
import { nameOf, type Class } from './store/classes.js';
import { toText } from './store/strategies.js';

interface Row {
  kind: string;
  at?: number;
  name: string;
  place?: number;
  score?: number;
  rate?: number;
  code?: string;
}

/** A game's name without its class's. */
export const gameName = ({ header }: Summary, language: Language): string =>
  matchName(info, { rules: header.rules }, language);

async function gameRows(summary: Summary, language: Language, clock: Clock): Promise<Row[]> {
  const { match } = await findMatch(clock, () => [summary.key]);
  if (!match?.is(greedyPig)) throw new Error('A kept game could not be read');
  const name = gameName(summary, language);
  const kind = match.finished ? name : `${name} (${classMessages.in(language).unfinished})`;
  const pupils = playersOf(summary, language).map((name, seat) => ({
    name,
    seat,
    score: summary.scores[seat] ?? 0,
    left: summary.seats[seat]?.left,
  }));
  return resultsOf(pupils, roundsOf(match.steps.map(({ state }) => state))).map(
    ({ name, place, score, played }) => ({
      kind,
      at: summary.header.startedAt,
      name,
      place,
      score: played ? score : undefined,
    }),
  );
}

/** A whole class as one table: a row for each pupil, each result of a pupil, and each strategy. */
export async function classCsv(group: Class, language: Language, clock: Clock): Promise<string> {
  const messages = classMessages.in(language);
  const { strategies, games, rankings } = await contentsOf(group.id, clock);
  const rows: Row[] = group.pupils.map((name) => ({ kind: messages.pupil, name }));
  for (const game of games) rows.push(...(await gameRows(game, language, clock)));
  for (const { at, standings } of rankings) {
    const rates = standings.map(({ wins, games }) => Number((wins / games).toFixed(6)));
    const kind = messages.roundRobin;
    rows.push(
      ...standings.map(({ name }, index) => ({
        kind,
        at,
        name,
        rate: rates[index],
        place: rates.indexOf(rates[index] ?? 0) + 1,
      })),
    );
  }
  for (const strategy of strategies)
    rows.push({
      kind: messages.strategy,
      at: strategy.addedAt,
      name: strategy.name,
      code: toText(strategy),
    });
  return toCsv([
    messages.columns,
    ...rows.map(({ kind, at, name, place, score, rate, code }) => [
      nameOf(group),
      kind,
      at === undefined ? undefined : new Date(at),
      name,
      place,
      score,
      rate,
      code,
    ]),
  ]);
}
