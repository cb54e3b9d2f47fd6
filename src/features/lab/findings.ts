import * as v from 'valibot';
import { digest } from '../../common/hash.js';
import { PIG_LEVELS } from '../../games/pig/rules/settings.js';
import { detailsOf, keepRanking, rankingsOf } from '../class/store/rankings.js';
import { definitionSchema } from '../class/store/strategies.js';
import { FAULT_KINDS } from './engine/definition.js';
import { standingsOf } from './standings.js';

const pair = <Item extends v.GenericSchema>(item: Item) => v.tuple([item, item]);
const numbers = v.array(v.number());
const level = v.object({ kind: v.literal('level'), level: v.picklist(PIG_LEVELS) });

const findingsSchema = v.object({
  version: v.literal(1),
  at: v.number(),
  status: v.picklist(['finished', 'stopped', 'broken']),
  games: v.number(),
  seed: v.string(),
  entrants: v.array(
    v.object({ id: v.string(), name: v.string(), definition: v.union([definitionSchema, level]) }),
  ),
  optimal: v.array(numbers),
  holds: v.map(v.string(), v.array(numbers)),
  faults: v.map(
    v.string(),
    v.object({
      kind: v.picklist(FAULT_KINDS),
      line: v.optional(v.number()),
      detail: v.optional(v.string()),
    }),
  ),
  pairings: v.array(
    v.object({
      ids: pair(v.string()),
      wins: pair(v.number()),
      turnScores: pair(numbers),
      exact: v.optional(v.number()),
    }),
  ),
  deadlocks: v.array(pair(v.string())),
});

/** All that a round robin found, as it is shown and kept. */
export type Findings = v.InferOutput<typeof findingsSchema>;

/** Best first, without those whose code failed. */
export const standingsIn = ({
  entrants,
  faults,
  pairings,
}: Pick<Findings, 'entrants' | 'faults' | 'pairings'>) =>
  standingsOf(
    entrants.filter(({ id }) => !faults.has(id)),
    pairings,
  );

/** Each class's latest, for as long as it is not saved, so that it outlasts a match against an entrant. */
const unsaved = new Map<string, Findings>();

/** Keeps them among a class's results, and answers whether it could. The same run on one day is kept once. */
export async function keepFindings(classId: string, findings: Findings): Promise<boolean> {
  const { at, entrants, games, seed, status } = findings;
  const standings = standingsIn(findings).map(({ entrant, wins, games }) => ({
    name: entrant.name,
    wins,
    games,
  }));
  if (standings.length === 0) return true;
  const run = [classId, new Date(at).toDateString(), entrants, games, seed, status];
  const id = digest('ranking', JSON.stringify(run)).slice(0, 12);
  unsaved.set(classId, findings);
  try {
    await keepRanking({ version: 1, id, classId, at, standings }, findings);
    if (unsaved.get(classId) === findings) unsaved.delete(classId);
    return true;
  } catch {
    return false;
  }
}

/** One of a class's results by its id, or else its latest. */
export async function findingsOf(classId: string, id?: string): Promise<Findings | undefined> {
  if (!id && unsaved.has(classId)) return unsaved.get(classId);
  try {
    const rankings = await rankingsOf(classId);
    const ranking = rankings.find((one) => one.id === id) ?? rankings[0];
    return ranking && v.parse(findingsSchema, await detailsOf(ranking.id));
  } catch {
    return unsaved.get(classId);
  }
}
