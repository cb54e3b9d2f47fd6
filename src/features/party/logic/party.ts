import * as v from 'valibot';
import { count } from '../../../match/entries.js';
import { decisionSchema, mergeLogs } from './decisions.js';
import { FIRST_SETUP, guestListSchema, setupSchema } from './setup.js';

/** All that the organiser has chosen and decided. A revision is the time of the last change. */
export const partySchema = v.object({
  setup: setupSchema,
  revision: count,
  guests: guestListSchema,
  guestsRevision: count,
  decisions: v.array(decisionSchema),
});
export type Party = v.InferOutput<typeof partySchema>;

export const NEW_PARTY: Party = {
  setup: FIRST_SETUP,
  revision: 0,
  guests: [],
  guestsRevision: 0,
  decisions: [],
};

/**
 * Two copies as one. Decisions add up. Of two set-ups or guest lists the later counts, but the set-up
 * of a party under way outranks one made on a device that had not heard of that.
 */
export function mergeParties(ours: Party, theirs: Party): Party {
  const underWay = ({ decisions }: Party) => Math.sign(decisions.length);
  const lead = underWay(theirs) - underWay(ours) || theirs.revision - ours.revision;
  const { setup, revision } = lead > 0 ? theirs : ours;
  const { guests, guestsRevision } = theirs.guestsRevision > ours.guestsRevision ? theirs : ours;
  const decisions = mergeLogs(ours.decisions, theirs.decisions);
  return { setup, revision, guests, guestsRevision, decisions };
}
