import { tally } from '../../rules/review.js';
import { toCsv } from '../../../../ui/csv.js';
import type { Poster } from '../../../../table/picture/draw.js';
import { matchName } from '../../../../table/board/info.js';
import { info } from '../../info.js';
import { results, roundName, roundsShown, scored, type GreedyProps } from '../props.js';
import { headline } from '../stage/narration.js';
import { sheetMessages } from '../../messages/index.js';

/** A row for each pupil, best first. An empty cell stays out of a spreadsheet's mean. */
export function pupilsCsv(props: GreedyProps): string {
  const { columns, outcomes } = sheetMessages.in(props.language);
  const rounds = roundsShown(props);
  return toCsv([
    [
      columns.name,
      columns.place,
      columns.score,
      ...rounds.flatMap((_, at) =>
        [columns.points, columns.rolls, columns.outcome].map((name) => name(at + 1)),
      ),
    ],
    ...results(props).map(({ name, place, score, seat, played }) => [
      name,
      place,
      played ? score : undefined,
      ...rounds.flatMap((round) => {
        const outcome = played ? round.outcomes.get(seat) : undefined;
        return [outcome?.points, outcome?.rolls, outcome && outcomes[outcome.how]];
      }),
    ]),
  ]);
}

/** A row for each roll, and one for roll 0 where pupils sat down before a round's first. */
export function rollsCsv(props: GreedyProps): string {
  const { columns } = sheetMessages.in(props.language);
  const dice = props.rules.rules === 'skunk' ? [1, 2] : [1];
  return toCsv([
    [
      columns.round,
      columns.roll,
      ...dice.map(columns.die),
      columns.pool,
      columns.sat,
      columns.caught,
    ],
    ...roundsShown(props).flatMap((round, at) =>
      [{ dice: dice.map(() => undefined), pool: 0 }, ...round.rolls].flatMap(
        ({ dice, pool }, roll) => {
          const { sat, caught } = tally(round, roll);
          return roll > 0 || sat > 0 ? [[at + 1, roll, ...dice, pool, sat, caught]] : [];
        },
      ),
    ),
  ]);
}

export function poster(props: GreedyProps): Poster {
  const rounds = roundsShown(props);
  const ranked = scored(props);
  return {
    game: matchName(info, props.header, props.language),
    emblem: String(ranked[0]?.score ?? ''),
    headline: headline(props),
    rows: ranked.map(({ seat, name, score, leads }) => ({
      name,
      won: leads,
      total: String(score),
      details: rounds.flatMap(({ outcomes }, at) => {
        const outcome = outcomes.get(seat);
        return outcome ? `${roundName(props.rules, at + 1)}: ${outcome.points}` : [];
      }),
    })),
  };
}
