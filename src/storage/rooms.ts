import * as v from 'valibot';
import { count, id } from '../match/entries.js';
import { memberId } from '../match/identity.js';
import { brokerOf, type Route } from '../net/route.js';
import { readCode } from '../room/code.js';
import { rosterSchema } from '../room/roster.js';
import { Cell } from './cell.js';
import { roomPrefix } from './first-visit.js';
import { identitySchema, keysSchema } from './formats.js';

const iceServerSchema = v.object({
  urls: v.union([v.string(), v.array(v.string())]),
  username: v.optional(v.string()),
  credential: v.optional(v.string()),
});

const membershipSchema = v.object({
  code: v.string(),
  name: v.string(),
  /** A big screen's membership, which a player never takes up. */
  screen: v.boolean(),
  /** False once this device has typed or made the code, and so may create the room. */
  invited: v.boolean(),
  identity: identitySchema,
  /** Where the seat was taken, as `brokerOf` names it. An earlier release did not note that. */
  broker: v.optional(v.string()),
  usedAt: count,
  /** Absent until this device has been in the room. */
  copy: v.optional(v.object({ roster: rosterSchema, match: keysSchema, seenAt: count })),
  /** Set from Exit until the room has been told: how to reach it. */
  exiting: v.optional(
    v.object({
      broker: v.optional(v.string()),
      iceServers: v.optional(v.array(iceServerSchema)),
      iceServersUrl: v.optional(v.string()),
    }),
  ),
});

const firstVersion = v.looseObject({
  copy: v.optional(
    v.looseObject({
      roster: v.looseObject({
        term: count,
        version: count,
        sitting: count,
        host: id,
        creator: id,
        members: v.array(v.looseObject({ id })),
      }),
    }),
  ),
});

/** Version 1 noted no times, so its counters stand for them: any real time is later. */
function toVersion2(value: unknown): unknown {
  const membership = v.parse(firstVersion, value);
  const { copy } = membership;
  if (!copy) return membership;
  const { term, version, sitting, host, creator, members } = copy.roster;
  const changed = term * 10_000 + version;
  const roster = {
    ...copy.roster,
    owner: members.some((member) => member.id === creator) ? creator : host,
    forfeited: [],
    exited: [],
    grows: false,
    asks: [],
    decided: { locked: changed, owner: changed, setup: changed, match: sitting },
    past: [],
    forgotten: sitting,
  };
  return { ...membership, copy: { ...copy, roster } };
}

const secondVersion = v.looseObject({
  code: v.string(),
  copy: v.optional(v.looseObject({ roster: v.looseObject({}) })),
});

/** Version 2 had no passes, so the links that it sent out must do without one. */
function toVersion3(value: unknown): unknown {
  const membership = v.parse(secondVersion, value);
  const { code, copy } = membership;
  if (!copy) return membership;
  const reading = readCode(code);
  const roster = { ...copy.roster, admits: reading.ok && reading.invited ? 'code' : 'link' };
  return { ...membership, copy: { ...copy, roster } };
}

const UPGRADES = [toVersion2, toVersion3];

/** One member of one room, as this device keeps them. A device may keep several of one room. */
export type Membership = v.InferOutput<typeof membershipSchema>;

export const membershipCell = ({ code, identity }: Membership): Cell<Membership> =>
  new Cell(roomPrefix(code) + memberId(identity), membershipSchema, 'localStorage', UPGRADES);

const stored = (code?: string): Membership[] =>
  Cell.under(code === undefined ? 'room:' : roomPrefix(code), membershipSchema, UPGRADES)
    .flatMap((cell) => cell.read() ?? [])
    .sort((a, b) => b.usedAt - a.usedAt);

/** Those of one room, or of all, last used first. */
export const memberships = (code?: string): Membership[] =>
  stored(code).filter(({ exiting }) => !exiting);

/** Whether a seat may be offered to this route's broker. */
export const belongsTo = (route: Route, { broker }: Membership): boolean =>
  broker === undefined || broker === brokerOf(route);

/** Those who have exited, and whose room has not been told yet. */
export const exits = (): Membership[] => stored().filter(({ exiting }) => exiting);

/** Which member of a room this tab is. A page may have several elements there, by `playerName`. */
export const tabMember = (code: string, playerName = ''): Cell<string> =>
  new Cell(`${roomPrefix(code)}tab:${playerName}`, id, 'sessionStorage');
