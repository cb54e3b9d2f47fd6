import * as v from 'valibot';
import { line, MAX_NAME } from '../common/text.js';
import { called, count, id, word, type Seat } from '../match/entries.js';
import type { Match } from '../match/match.js';
import { eveningSchema } from './evening.js';
import { list, MAX_MEMBERS } from './roster.js';
import { CHEERS, MAX_CHAT } from './types.js';

export const message = <const Type extends string, Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
) => v.strictObject({ type: v.literal(type), ...fields });

const name = line(MAX_NAME);

/** `id` is its sender's number for it, so that a line sent twice shows once. */
export const chatLine = { id: count, text: v.pipe(line(MAX_CHAT), v.nonEmpty()) };

export const cheer = v.picklist(CHEERS);

const anyones = [
  message('chat', chatLine),
  message('cheer', { cheer }),
  message('add-seat', { name, level: v.optional(word) }),
  message('remove-seat', { seat: count }),
  // With no seat, it says only that the member is there.
  message('take-back', { seat: v.optional(count) }),
  // Takes a seat out of the match under way.
  message('unseat', { seat: count, forfeit: v.boolean() }),
  // Asks the host for an absent player's seat, as that player on another browser.
  message('ask-seat', { seat: count }),
  message('resume', {}),
  message('reclaim', {}),
];

const runners = [
  message('call', { match: id, at: v.optional(count), ...called }),
  message('start', {}),
  message('to-lobby', {}),
  message('setup', {
    changes: v.partial(
      v.strictObject({
        game: word,
        settings: v.unknown(),
        capacity: v.number(),
        aids: list(word, 8),
        locked: v.boolean(),
        evening: eveningSchema,
      }),
    ),
  }),
  message('move-seat', { seat: count, to: count }),
  message('seat-member', { member: id }),
  message('answer-ask', { member: id, name, seat: v.optional(count), granted: v.boolean() }),
  message('let-in', { members: list(id, MAX_MEMBERS), granted: v.boolean() }),
  message('give-seat', { seat: count, member: id }),
  message('stand-in', { seat: count }),
  message('pass-over', { seat: count }),
  message('remove', { member: id, forfeit: v.boolean() }),
  message('hand-over', { member: id }),
  // The seal of the copy to play on with.
  message('choose', { seal: v.string() }),
];

/** What a member may ask for that is not a move. */
export const requestSchema = v.variant('type', [...anyones, ...runners]);
export type Request = v.InferOutput<typeof requestSchema>;

/**
 * What the manager of a room may have its host do. At a start, `seats` take the place of the room's
 * own, or the room goes back to a match that it had left, which is `resumed`.
 */
export type Directive = Request & { seats?: Seat[]; resumed?: Match };

/** Whether in a managed room no member may ask for it. */
export const needsManager = (request: Request): boolean =>
  request.type === 'call'
    ? request.call !== 'skip'
    : ['start', 'to-lobby', 'setup'].includes(request.type);

/** Whether it moves the table on past a player, which others may ask for once it is unattended. */
export const stepsIn = (request: Request): boolean =>
  request.type === 'call'
    ? request.call === 'skip'
    : ['stand-in', 'pass-over'].includes(request.type);

/** Whether it is for the member who has the controls to ask. */
export const needsControls = (request: Request): boolean =>
  request.type === 'add-seat'
    ? request.level !== undefined
    : runners.some(({ entries }) => entries.type.literal === request.type);
