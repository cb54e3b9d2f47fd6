import { isEqual } from '../common/equal.js';
import type { Seat } from '../match/entries.js';
import type { Match } from '../match/match.js';
import type { Attendance, Post, Profile, Reach } from './messages.js';
import { isGone, MAX_MEMBERS, memberIn, type Roster } from './roster.js';
import type { ChatLine, Cheer, Connection, News, RoomCopy, Unfairness } from './types.js';

const CHAT_KEPT = 200;
const NEWS_KEPT = 3;
const CHEERS_KEPT = 3;

/** All that this device knows of a room. It outlives each term as guest or host. */
export interface RoomState {
  readonly me: string;
  readonly profile: Profile;
  /** Whether this device makes the rolls. */
  readonly hosting: boolean;
  /** Whether this member has the controls. */
  readonly hasControls: boolean;
  /** Whether this member has left for good, and stays only to say so. */
  readonly exiting: boolean;
  readonly connection: Connection;
  readonly roster: Roster | undefined;
  /** Its log grows by itself, and never changes otherwise. */
  readonly match: Match | undefined;
  readonly attendance: Attendance;
  /** When this device was last in the live room. */
  readonly seenAt: number;
  readonly chat: readonly ChatLine[];
  /** Our lines that no host has passed on yet. */
  readonly unsent: readonly { id: number; text: string }[];
  readonly news: readonly News[];
  /** The latest few. Whoever was away has missed them. */
  readonly cheers: readonly Cheer[];
  /** What the room's manager has had its host pass on, unread. */
  readonly posts: Readonly<Partial<Record<Post['key'], Post>>>;
  /** Whether the code named no room, so that this device created it. */
  readonly isNew: boolean;
  /** Our own log, where it had moves that the room's lacks. */
  readonly setAside: Match | undefined;
  /** The last check that a host failed. */
  readonly unfair: Unfairness | undefined;
  /** What this tab has learnt of its routes to the other members. */
  readonly reach: Reach;
  /** Whether someone with a newer version has called while we hosted. */
  readonly outdated: boolean;
  /** Whether someone keeps calling this device as host, and finds no route to it. */
  readonly unreached: boolean;
}

export type RoomEvent =
  | { type: 'connection'; connection: Connection; hosting: boolean }
  | { type: 'profile'; changes: Partial<Profile> }
  | { type: 'exiting' | 'outdated' | 'no-route' }
  | { type: 'unreached'; unreached: boolean }
  | { type: 'route'; member: string; works: boolean }
  | { type: 'created'; roster: Roster }
  | { type: 'roster'; roster: Roster; attendance: Attendance }
  | { type: 'attendance'; attendance: Attendance }
  | { type: 'match'; match: Match | undefined }
  | { type: 'seen'; at: number }
  | Post
  | { type: 'chat'; member: string; id: number; text: string }
  | ({ type: 'cheer' } & Cheer)
  | { type: 'typed'; id: number; text: string }
  | { type: 'sent'; id: number }
  | { type: 'set-aside'; match: Match }
  | { type: 'unfair'; host: string | undefined; flaw: Unfairness['flaw']; entry: number };

export const firstState = (me: string, profile: Profile, copy?: RoomCopy): RoomState => ({
  me,
  profile,
  hosting: false,
  hasControls: false,
  exiting: false,
  connection: { state: 'connecting' },
  roster: copy?.roster,
  match: copy?.match,
  attendance: { here: [], weak: [], hidden: [], runner: null, pause: null },
  seenAt: copy?.seenAt ?? 0,
  chat: [],
  unsent: [],
  news: [],
  cheers: [],
  posts: {},
  isNew: false,
  setAside: undefined,
  unfair: undefined,
  reach: { reached: [], missed: [], noRoute: false },
  outdated: false,
  unreached: false,
});

/** The only way in which a room's state changes. It gives `state` itself where nothing has. */
export function reduce(state: RoomState, event: RoomEvent): RoomState {
  switch (event.type) {
    case 'connection': {
      const { connection, hosting } = event;
      if (hosting === state.hosting && isEqual(connection, state.connection)) return state;
      const out = connection.state === 'failed' || connection.state === 'closed';
      return { ...state, connection, hosting, hasControls: state.hasControls && !out };
    }
    case 'profile': {
      const profile = { ...state.profile, ...event.changes };
      return isEqual(profile, state.profile) ? state : { ...state, profile };
    }
    case 'exiting':
      return { ...state, exiting: true };
    case 'outdated':
      return state.outdated ? state : { ...state, outdated: true };
    case 'unreached':
      return event.unreached === state.unreached ? state : { ...state, unreached: event.unreached };
    case 'no-route':
      return state.reach.noRoute ? state : { ...state, reach: { ...state.reach, noRoute: true } };
    case 'route': {
      const { member, works } = event;
      const [into, from] = works
        ? (['reached', 'missed'] as const)
        : (['missed', 'reached'] as const);
      if (state.reach[into].includes(member)) return state;
      const reach = {
        ...state.reach,
        [into]: [...state.reach[into], member].slice(-MAX_MEMBERS),
        [from]: state.reach[from].filter((other) => other !== member),
      };
      return { ...state, reach };
    }
    case 'created':
      return { ...state, roster: event.roster, isNew: true };
    case 'roster':
      return withPeople(state, event.roster, event.attendance);
    case 'attendance':
      return isEqual(event.attendance, state.attendance)
        ? state
        : withPeople(state, state.roster, event.attendance);
    case 'match':
      return event.match === state.match ? state : { ...state, match: event.match };
    case 'post':
      return { ...state, posts: { ...state.posts, [event.key]: event } };
    case 'seen':
      return { ...state, seenAt: event.at };
    case 'chat': {
      const { member, id, text } = event;
      if (state.chat.some((line) => line.id === id && line.member === member)) return state;
      const { roster } = state;
      const line = {
        id,
        member,
        text,
        name: nameOf(roster, member),
        audience: roster?.members ?? [],
      };
      const said = { ...state, chat: [...state.chat.slice(1 - CHAT_KEPT), line] };
      return member === state.me ? reduce(said, { type: 'sent', id }) : said;
    }
    case 'cheer':
      return { ...state, cheers: [...state.cheers, event].slice(-CHEERS_KEPT) };
    case 'typed':
      return { ...state, unsent: [...state.unsent, { id: event.id, text: event.text }] };
    case 'sent': {
      const unsent = state.unsent.filter(({ id }) => id !== event.id);
      return unsent.length === state.unsent.length ? state : { ...state, unsent };
    }
    case 'set-aside':
      return { ...state, setAside: event.match };
    case 'unfair': {
      const host = nameOf(state.roster, event.host) || nameOf(state.roster, state.roster?.host);
      return { ...state, unfair: { host, flaw: event.flaw, entry: event.entry } };
    }
  }
}

function withPeople(
  state: RoomState,
  roster: Roster | undefined,
  attendance: Attendance,
): RoomState {
  const next = {
    ...state,
    roster,
    attendance,
    hasControls: attendance.runner === state.me,
    isNew: state.isNew && roster?.id === state.roster?.id,
  };
  const count = state.news.at(-1)?.number ?? 0;
  const news = [...newsOf(state, next)].map((item, n) => ({ ...item, number: count + n + 1 }));
  return news.length > 0 ? { ...next, news: [...state.news, ...news].slice(-NEWS_KEPT) } : next;
}

function* newsOf(
  before: RoomState,
  { roster, attendance }: RoomState,
): Generator<Omit<News, 'number'>> {
  if (!roster || roster.id !== before.roster?.id) return;
  for (const { id: member, name } of roster === before.roster ? [] : before.roster.members) {
    if (isGone(roster, member))
      yield { type: roster.removed.includes(member) ? 'removed' : 'exited', member, name };
  }
  const { runner: member } = attendance;
  const earlier = before.attendance.runner ?? before.roster.owner;
  const promoted = member === roster.owner && member !== before.roster.owner;
  if (member && (member !== earlier || promoted))
    yield {
      type: member === roster.owner ? 'runs' : 'stands-in',
      member,
      name: nameOf(roster, member),
    };
}

/** The seats of a match that is still going. Those that have left are among them. */
export const seatsInPlay = (match: Match | undefined): readonly Seat[] =>
  match && !match.finished ? match.last.seats : [];

/** The members who have a seat in this match or the next, in seat order. */
export function seatedMembers({ roster, match }: { roster?: Roster; match?: Match }): string[] {
  const seats: Seat[] = [...(match?.last.seats ?? []), ...(roster?.seats ?? [])];
  const ids = new Set(seats.flatMap((seat) => seat.member ?? []));
  return [...ids].filter((id) => memberIn(roster, id));
}

export const gameOf = ({ roster, match }: { roster?: Roster; match?: Match }): string | undefined =>
  match?.game.id ?? roster?.game;

export const nameOf = (roster: Roster | undefined, member: string | undefined): string =>
  memberIn(roster, member)?.name ?? '';
