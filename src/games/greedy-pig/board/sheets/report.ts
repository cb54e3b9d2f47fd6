import { tally } from '../../rules/review.js';
import { toCsv } from '../../../../ui/csv.js';
import type { Poster } from '../../../../table/picture/draw.js';
import { info } from '../../info.js';
import { ranking, roundName, roundsShown, type GreedyProps } from '../props.js';
import { headline } from '../stage/narration.js';
import { sheetMessages } from '../../messages/index.js';

/** A row for each pupil, best first. One who left comes last, and has no place. */
export function pupilsCsv(props: GreedyProps): string {
  const { columns, outcomes } = sheetMessages.in(props.language);
  const rounds = roundsShown(props);
  const gone = props.players
    .filter(({ left }) => left)
    .map((pupil) => ({ ...pupil, place: undefined }));
  return toCsv([
    [
      columns.name,
      columns.place,
      columns.score,
      ...rounds.flatMap((_, at) =>
        [columns.points, columns.rolls, columns.outcome].map((name) => name(at + 1)),
      ),
    ],
    ...[...ranking(props), ...gone].map(({ name, place, score, seat }) => [
      name,
      place,
      score,
      ...rounds.flatMap((round) => {
        const outcome = round.outcomes.get(seat);
        return [outcome?.points, outcome?.rolls, outcome && outcomes[outcome.how]];
      }),
    ]),
  ]);
}

/** A row for each roll. */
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
      round.rolls.map(({ dice, pool }, roll) => {
        const { sat, caught } = tally(round, roll + 1);
        return [at + 1, roll + 1, ...dice, pool, sat, caught];
      }),
    ),
  ]);
}

export function poster(props: GreedyProps): Poster {
  const rounds = roundsShown(props);
  const ranked = ranking(props);
  return {
    game: info.text.in(props.language).name,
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
