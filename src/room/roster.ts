import * as v from 'valibot';
import { line, MAX_NAME } from '../common/text.js';
import { CHAT } from '../match/aids.js';
import { canSeat } from '../match/game.js';
import { findOutline } from '../games/outlines.js';
import { count, hex, id, seatSchema, word, type Seat } from '../match/entries.js';
import { eveningSchema } from './evening.js';
import { tallySchema } from './tally.js';

export const MAX_MEMBERS = 48;
export const MAX_REMOVED = 256;
export const MAX_PAST = 128;
export const DEFAULT_CAPACITY = 4;
/** Others see a big screen as that, in their own language, beside this name. */
export const SCREEN_NAME = 'TV';

export const list = <Item extends v.GenericSchema>(item: Item, max: number) =>
  v.pipe(v.array(item), v.maxLength(max));

const flag = v.optional(v.literal(true));

const memberSchema = v.strictObject({
  /** The hash of their public key or, for a seat that is older than keys, of its secret. */
  id,
  /** The key for which such a seat has traded its secret. */
  key: v.optional(hex(64)),
  name: line(MAX_NAME),
  /** A big screen only watches. Neither it nor a `guest` ever has the controls. */
  screen: v.boolean(),
  guest: flag,
  /** The hash of the pass in the big screen's link that this member gives out. */
  screenKey: v.optional(id),
  /** A former name, which their seats in the match may still bear. */
  was: v.optional(line(MAX_NAME)),
  /** Whether they are to be given a seat when they are next here. */
  owed: flag,
});
export type Member = v.InferOutput<typeof memberSchema>;

/** The moves of a match by the end of one term of hosting, which is named by its first step's head. */
export const progressSchema = v.strictObject({ term: hex(10), moves: count });
export type Progress = v.InferOutput<typeof progressSchema>;

/** All of a room that outlives a match and a host. Every member keeps a copy. */
export const rosterSchema = v.pipe(
  v.strictObject({
    /** Tells this room from another that was opened under the same code. */
    id,
    /** Rises with each new term of hosting, and `version` with each change. */
    term: count,
    version: count,
    /** Whose device makes the rolls. */
    host: id,
    creator: id,
    /** Who has the controls whenever they are here. */
    owner: id,
    members: list(memberSchema, MAX_MEMBERS),
    removed: list(id, MAX_REMOVED),
    /** Those of the removed whose prizes go back. */
    forfeited: list(id, MAX_REMOVED),
    exited: list(id, MAX_REMOVED),
    locked: v.boolean(),
    /**
     * What brings a newcomer in without being let in: the code, any link with the code in it, or only
     * a link with the pass. `link` is for a room whose links were sent before there were passes.
     */
    admits: v.picklist(['code', 'link', 'pass']),
    /** The game, settings and seats of the next match. */
    game: word,
    settings: v.unknown(),
    capacity: count,
    /** Whether `capacity` rises as people arrive. */
    grows: v.boolean(),
    seats: list(seatSchema, MAX_MEMBERS),
    /** Seats that members have asked for: a new one at a full table, or a `seat` of the match that is empty. */
    asks: list(
      v.strictObject({ member: id, name: line(MAX_NAME), seat: v.optional(count) }),
      MAX_MEMBERS,
    ),
    /** Helps that the host has turned on for everyone, such as Pig's `coach`. */
    aids: list(word, 8),
    evening: v.optional(eveningSchema),
    /** Of the matches before the current one. */
    tally: v.optional(tallySchema),
    /** The current match, or null in the lobby. */
    match: v.nullable(id),
    /** Rises whenever `match` changes. */
    sitting: count,
    /** When each was last decided. Where copies meet, the later decision wins. */
    decided: v.strictObject({ locked: count, owner: count, setup: count, match: count }),
    /** What was played in earlier matches, or set `aside`, so that no copy brings it back. */
    past: list(
      v.strictObject({ ...progressSchema.entries, sitting: count, aside: flag }),
      MAX_PAST,
    ),
    /** Every sitting before this one is past as well. */
    forgotten: count,
    /** The rolls of the copy that was set aside, and of the one kept, where a choice was made. */
    chosen: v.optional(v.strictObject({ aside: count, kept: count })),
  }),
  v.check(({ game: name, settings, capacity, seats }) => {
    const game = findOutline(name);
    return (
      game !== undefined &&
      v.is(game.settings, settings) &&
      capacity >= Math.max(game.seats.min, seats.length) &&
      capacity <= game.seats.max &&
      canSeat(game, seats)
    );
  }, 'The settings or seats do not fit the game'),
);
export type Roster = v.InferOutput<typeof rosterSchema>;

/** What the host chooses in the lobby. */
export type Setup = Pick<Roster, 'game' | 'settings' | 'capacity' | 'aids' | 'locked' | 'evening'>;

export const memberIn = (
  roster: Roster | undefined,
  id: string | null | undefined,
): Member | undefined => roster?.members.find((member) => member.id === id);

export const isGone = ({ removed, exited }: Roster, member: string): boolean =>
  removed.includes(member) || exited.includes(member);

/** A seat's name, once its member's change of name has reached it. */
export function nameOn(seat: Seat, roster: Roster | undefined): string {
  const member = memberIn(roster, seat.member);
  return member?.was === seat.name ? member.name : seat.name;
}

/** Whether a member may ever have the controls. */
export const canRun = ({ screen, guest }: Member): boolean => !screen && !guest;

/** Whether the room's next match is of a game that its owner leads, and does not play. */
export const isLed = (roster: Roster | undefined): boolean =>
  findOutline(roster?.game)?.led !== undefined;

/** Whether a member is one to be given a seat. */
export const wouldPlay = (roster: Roster, { id, screen }: Member): boolean =>
  !screen && !(id === roster.owner && isLed(roster));

export const hasChat = (roster: Roster): boolean => !isLed(roster) || roster.aids.includes(CHAT);
