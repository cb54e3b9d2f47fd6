import { toCsv } from '../../ui/csv.js';
import { standingsIn, type Findings } from './findings.js';
import type { Rate } from './standings.js';
import type { LabMessages } from './messages/index.js';

const rounded = (value: number | undefined) => value && Number(value.toFixed(6));

/** A row for each strategy against all, then for each against each, then for each that failed. */
export function resultsCsv(run: Findings, messages: LabMessages): string {
  const { entrants, faults } = run;
  // A seed is text, but one that a spreadsheet keeps as it is need not be marked so.
  const seed = /^(0|[1-9]\d{0,10})$/.test(run.seed) ? Number(run.seed) : run.seed;
  const standings = standingsIn(run);
  const row = (name: string, opponent: string, { games, wins, rate, low, high, exact }: Rate) => [
    name,
    opponent,
    games,
    wins,
    ...[rate, low, high, exact].map(rounded),
    seed,
    undefined,
  ];
  const failed = entrants.flatMap(({ id, name }) => {
    const fault = faults.get(id);
    return fault
      ? [[name, ...Array<undefined>(7).fill(undefined), seed, messages.fault(fault)]]
      : [];
  });
  return toCsv([
    messages.columns,
    ...standings.map((standing) => row(standing.entrant.name, messages.everyone, standing)),
    ...standings.flatMap(({ entrant, against }) =>
      against.map((rate) => row(entrant.name, rate.entrant.name, rate)),
    ),
    ...failed,
  ]);
}
