import * as v from 'valibot';
import { Emitter } from '../../../common/emitter.js';
import { isEqual } from '../../../common/equal.js';
import { MAX_SEATS } from '../../../games/bobing/rules/settings.js';
import { count, id } from '../../../match/entries.js';
import { list } from '../../../room/roster.js';
import { MAX_TABLES } from './code.js';
import { finalistSchema, name, setupSchema, tableNumber } from './setup.js';
import { standingsSchema } from './standings.js';

/** As much of the plan as one table's phones are told. */
const tablePlanSchema = v.object({
  ...setupSchema.entries,
  begun: v.boolean(),
  round: count,
  finalists: list(finalistSchema, MAX_TABLES),
  /** Who is to leave this table, and the names of those who are sent to it. */
  moves: v.array(v.object({ member: id, to: tableNumber })),
  arrivals: v.array(name),
  /** The game that counts at its real bowl, once that has a throw. */
  bowl: v.optional(id),
});
export type TablePlan = v.InferOutput<typeof tablePlanSchema>;

/** What every phone at a table gets. `backup` has the set-up, and the decisions about that table. */
export const bulletinSchema = v.object({ at: count, plan: tablePlanSchema, backup: v.string() });
export type Bulletin = v.InferOutput<typeof bulletinSchema>;

/** A caller is sent only the parts that have changed. */
export const newsSchema = v.partial(
  v.object({
    bulletin: bulletinSchema,
    standings: standingsSchema,
    /** The guest list's names for the caller's table, and the names of those who are at it. */
    guests: list(name, MAX_SEATS),
    taken: v.array(name),
    /** Backups of the whole log and the whole guest list, which only a few tables' hosts hold. */
    wholeLog: v.string(),
    wholeList: v.object({ revision: count, backup: v.string() }),
  }),
);
export type News = v.InferOutput<typeof newsSchema>;

/** What a guest's phone or a stage has heard of the party, by whichever way. */
export class PartyNews {
  readonly changed = new Emitter();
  /** Whether the organiser's page runs another version of Dicebowl. */
  otherVersion = false;

  constructor(public heard: News = {}) {}

  get plan(): TablePlan | undefined {
    return this.heard.bulletin?.plan;
  }

  take(news: News): void {
    const heard = { ...this.heard, ...news };
    if (isEqual(heard, this.heard)) return;
    this.heard = heard;
    this.changed.emit();
  }

  /** A bulletin that comes second-hand may be older than ours. */
  takeCopy(bulletin: Bulletin): void {
    if (bulletin.at > (this.heard.bulletin?.at ?? -1)) this.take({ bulletin });
  }

  setOtherVersion(otherVersion: boolean): void {
    if (otherVersion === this.otherVersion) return;
    this.otherVersion = otherVersion;
    this.changed.emit();
  }
}
