import { isEqual } from '../common/equal.js';
import type { Identity } from '../match/identity.js';
import { signatureOf, type Plan } from '../match/local-table.js';
import type { Route } from '../net/route.js';
import type { Occasion } from '../room/evening.js';
import type { RoomOptions } from '../room/types.js';
import type { Save } from '../storage/save.js';

/** Play on this device. */
export interface LocalConfig {
  plan: Plan;
  aids?: readonly string[];
  /** A save to carry on with, or the key of one, which is carried on with if it fits the plan. */
  save?: Save | string;
  /** Names the first seat, also in a match under way. A rematch then follows `plan` afresh. */
  firstName?: string;
  /** The plan's people, where a page names them. Other people are another table. */
  people?: readonly string[];
  /** As a room's: there is no rematch. */
  managed?: boolean;
}

/** Play in a room. */
export interface RoomConfig extends Pick<
  RoomOptions,
  'code' | 'invited' | 'setup' | 'grows' | 'only' | 'guest' | 'pass' | 'gated' | 'managed'
> {
  route: Route;
  /** Joins at once as the member of this name. With none, a stranger is asked for one. */
  name?: string;
  /** Saves asking a stranger, but gives way to the name that a returning member had. */
  nickname?: string;
  /** Who this device is to be there. By default whoever it was before, or someone new. */
  identity?: Identity;
  screen?: boolean;
  /** The level first offered for a computer seat. */
  level?: string;
  inviteUrl?: string;
  /** What the link that led here says of the evening. */
  occasion?: Occasion;
  noChat?: boolean;
}

export type GameConfig = LocalConfig | RoomConfig;

/** Null while the table is still to be named, and undefined where there will be none. */
export type Wanted = GameConfig | null | undefined;

/** Whether the two name one table, so that the later is only news for it. */
export function isSameTable(a: Wanted, b: Wanted): boolean {
  if (!a || !b) return a === b;
  if ('code' in a) return 'code' in b && a.code === b.code && isEqual(a.route, b.route);
  if ('code' in b || a.save !== b.save || !isEqual(a.people, b.people)) return false;
  return typeof a.save === 'object' || signatureOf(a.plan) === signatureOf(b.plan);
}
