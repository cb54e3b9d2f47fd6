import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { utf8 } from '../../../common/hash.js';
import { count, id, word } from '../../../match/entries.js';
import type { PartyCopy } from './backup.js';
import { FINAL } from './code.js';
import { endingSchema, type Decision, type Draft } from './decisions.js';
import { fromJson } from './json.js';
import type { News } from './news.js';
import type { Result } from './result.js';
import { finalistSchema, guestListSchema, setupSchema, tableNumber } from './setup.js';

/* Version 1 kept no log, but what the decisions came to. */

export const firstPlanSchema = v.object({
  ...setupSchema.entries,
  guests: guestListSchema,
  revision: count,
  started: v.array(tableNumber),
  calls: v.array(v.object({ call: word, value: v.optional(count) })),
  moves: v.array(v.object({ member: id, to: tableNumber })),
  dropped: v.array(id),
  named: v.array(v.object({ table: tableNumber, seat: count })),
  finalists: v.array(finalistSchema),
});
type FirstPlan = v.InferOutput<typeof firstPlanSchema>;

/** The party whose log comes to that plan. Every decision is dated at about its last change. */
export function fromVersion1(plan: FirstPlan, results: readonly Result[]): PartyCopy {
  const { guests, revision, started, calls, moves, dropped, named, finalists } = plan;
  const target = (table: number) => ({
    table,
    match: results.find((result) => result.table === table)?.match,
  });
  const start = (tables: number[]): Draft[] =>
    tables.length > 0 ? [{ type: 'start', targets: tables.map((table) => ({ table })) }] : [];
  const tables = started.filter((table) => table !== FINAL);
  // Calling the final cleared the calls, so those that stand then are the final's.
  const called = finalists.length > 0 ? [FINAL] : [...tables, ...results.map(({ table }) => table)];
  const drafts: Draft[] = [
    ...(dropped.length > 0 ? [{ type: 'void' as const, voids: dropped }] : []),
    // Whence a guest was moved was not kept.
    ...moves.map<Draft>(({ member, to: table }) => ({
      type: 'move',
      member,
      name: '',
      targets: [{ table }, { table }],
    })),
    ...start(tables),
    ...named.map<Draft>(({ table, seat }) => ({ type: 'send', seat, targets: [target(table)] })),
    ...(finalists.length > 0 ? [{ type: 'final' as const, finalists }] : []),
    ...start(started.filter((table) => table === FINAL)),
    ...calls.map<Draft>(({ call, value }) => ({
      type: 'finish',
      how: v.parse(endingSchema, call === 'end' ? (value ?? 'now') : call),
      targets: [...new Set(called)].map(target),
    })),
    // A result could be handed in for a table that was never started.
    ...results
      .filter(({ table, real }) => !real && table !== FINAL && !started.includes(table))
      .map<Draft>(({ table }) => ({ type: 'accept', targets: [target(table)] })),
  ];
  const decisions = drafts.map<Decision>((draft, index) => ({
    targets: [],
    voids: [],
    ...draft,
    at: revision + index,
  }));
  const setup = v.parse(setupSchema, plan);
  return {
    party: { setup, revision, guests, guestsRevision: revision, decisions },
    games: results.map((result) => ({ result, earlier: [], since: 0 })),
  };
}

/** A guest's phone kept the whole plan as JSON, with a MAC under the organiser's secret. */
const signedSchema = v.object({ json: v.string(), mac: v.string() });
type Signed = v.InferOutput<typeof signedSchema>;

/** What that copy tells a phone at one table. It serves as its backup as it is. */
export function newsOfVersion1(signed: Signed | undefined, table = 0): News {
  const first = fromJson(firstPlanSchema, signed?.json);
  if (!first) return {};
  const { started, finalists, moves, guests } = first;
  const begun = started.length > 0;
  const plan = { ...v.parse(setupSchema, first), begun, round: 0, finalists, moves, arrivals: [] };
  return { bulletin: { at: 0, plan, backup: JSON.stringify(signed) }, guests: guests[table - 1] };
}

export function fromSignedPlan(secret: string, backup: string): PartyCopy | undefined {
  const { json = '', mac } = fromJson(signedSchema, backup) ?? {};
  const plan = fromJson(firstPlanSchema, json);
  const ours = bytesToHex(hmac(sha256, utf8(secret), utf8(json))) === mac;
  return plan && ours ? fromVersion1(plan, []) : undefined;
}
