import * as v from 'valibot';
import { line, MAX_NAME } from '../common/text.js';
import { commitment, count, hex, id, secret, word } from '../match/entries.js';
import { intentSchema, REFUSALS } from '../match/intents.js';
import { chatLine, cheer, message, requestSchema } from './requests.js';
import { list, MAX_MEMBERS, progressSchema, rosterSchema } from './roster.js';

/** Raise it with any change that an older device would refuse or misread. */
export const PROTOCOL = 3;
/** A long log travels in pages, each asked for once the last has been checked. */
export const PAGE = 100;

/** Each entry is checked when it is appended to a match. */
const entries = list(v.unknown(), PAGE);
const members = list(id, MAX_MEMBERS);
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
/** Names a log, or the start of one. */
const logEnd = { length: count, seal: commitment };

/** What a member says of themselves, and can change. A `hidden` page may be about to sleep. */
const profile = v.strictObject({ name: line(MAX_NAME), hidden: v.boolean() });
export type Profile = v.InferOutput<typeof profile>;

/** With whom a device has had a channel, whose calls to it failed, and whether its own have. */
const reach = v.strictObject({ reached: members, missed: members, noRoute: v.boolean() });
export type Reach = v.InferOutput<typeof reach>;

/** A caller's answer to the host's challenge. */
const join = message('join', {
  member: id,
  key: hex(64),
  signature: hex(128),
  /** Only from a seat that is older than keys, and only when the host has asked. */
  secret: v.optional(secret),
  profile,
  screen: v.boolean(),
  guest: v.boolean(),
  screenKey: id,
  screenPass: v.optional(id),
  /** Shows that the caller has the pass of an invitation. */
  invitation: v.optional(commitment),
  /** Whether the code was typed into the app, and came in no link or attribute. */
  typed: v.boolean(),
  only: v.optional(word),
  /** Tells a tab that is calling again from a second tab, which takes the seat only to `move` it. */
  visit: count,
  move: v.boolean(),
  /** Set by a member who calls only to say that they have left for good. */
  exit: v.boolean(),
  /** Whether the caller has played or had company in another room under this code. */
  otherRoom: v.boolean(),
  reach,
  /** The caller's copy of the room, and when they last saw it live. */
  roster: v.optional(rosterSchema),
  log: v.optional(
    v.strictObject({
      ...logEnd,
      header: v.looseObject({ id }),
      plays: count,
      last: v.optional(progressSchema),
    }),
  ),
  seenAt: time,
  lastChat: v.optional(count),
});
export type Join = v.InferOutput<typeof join>;

/** All that a hello of any version is sure to have. */
export const anyHello = v.object({ type: v.literal('hello'), protocol: v.number() });

export const guestMessage = v.variant('type', [
  message('hello', { protocol: v.literal(PROTOCOL) }),
  join,
  message('intent', { intent: intentSchema }),
  message('witness', { roll: count, bytes: secret }),
  message('more', {}),
  // The answer to `fetch`.
  message('entries', { from: count, entries }),
  message('request', { number: count, request: requestSchema }),
  message('profile', { profile }),
  message('exit', {}),
  message('goodbye', {}),
]);
export type GuestMessage = v.InferOutput<typeof guestMessage>;

const attendance = v.strictObject({
  here: members,
  weak: members,
  hidden: members,
  /** The guests whom the host reaches by the relay, if there are any. */
  relayed: v.optional(members),
  /** Who has the controls: the owner, or whoever stands in for them. */
  runner: v.nullable(id),
  pause: v.nullable(v.picklist(['recovering', 'resume', 'choosing', 'no-broker'])),
  /** Those who came with only the code, and wait to be let in. */
  waiting: v.optional(
    list(v.strictObject({ member: id, name: line(MAX_NAME), screen: v.boolean() }), MAX_MEMBERS),
  ),
  /** In the pause `resume`: who is awaited, and when the newest copy here was last live. */
  awaited: v.optional(v.strictObject({ members, seenAt: time })),
  /** In the pause `choosing`: the host's copy, and the other. */
  copies: v.optional(
    list(v.strictObject({ seal: commitment, member: id, rolls: count, seenAt: time }), 2),
  ),
});
export type Attendance = v.InferOutput<typeof attendance>;

export const hostMessage = v.variant('type', [
  // The host's first word. `proof` shows a caller with a copy of this room that we have it too.
  message('challenge', { nonce: secret, proof: commitment }),
  // Asks a seat that is older than keys to join again with its secret.
  message('trade', {}),
  // The caller must wait until someone lets it in.
  message('waiting', {}),
  // With who is connected, so that nobody new is ever shown as away.
  message('roster', { roster: rosterSchema, attendance }),
  // Opens the feed of a match at entry `from`, which is 0 unless the guest's log agrees with ours.
  message('match', { header: v.unknown(), from: count, entries, length: count }),
  // `length` is there while more pages are to come.
  message('entries', { from: count, entries, length: v.optional(count) }),
  // Asks a caller for a page of its log, after the first of these that it begins with.
  message('fetch', { after: list(v.strictObject(logEnd), 20) }),
  message('presence', { attendance }),
  // Makes a guest the deputy of this rank or, with no tokens, no deputy.
  message('deputy', { tokens: list(secret, 3), rank: count }),
  message('chat', { member: id, ...chatLine }),
  message('post', { key: v.picklist(['plan', 'standings']), value: v.unknown() }),
  message('cheer', { member: id, cheer }),
  // `at` names the intent that is refused.
  message('refused', { code: v.picklist(REFUSALS), at: v.optional(count) }),
  message('answer', { number: count, code: v.optional(v.picklist(REFUSALS)) }),
  message('duplicate', {}),
  // The same in every version of the protocol, so that a mismatch can always be told.
  message('rejected', {
    failure: v.picklist([
      'version',
      'unproven',
      'turned-away',
      'locked',
      'removed',
      'exited',
      'room-full',
      'other-game',
      'moved',
      'dropped',
    ]),
  }),
  // Without `handOver` the host may only be reloading.
  message('goodbye', { handOver: v.boolean(), successor: v.optional(id) }),
]);
export type HostMessage = v.InferOutput<typeof hostMessage>;
export type Rejection = Extract<HostMessage, { type: 'rejected' }>['failure'];
export type Post = Extract<HostMessage, { type: 'post' }>;
