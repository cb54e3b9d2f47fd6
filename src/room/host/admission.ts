import { KEY_ID, memberId } from '../../match/identity.js';
import { proofOfPass } from '../challenge.js';
import type { Join, Rejection } from '../messages.js';
import { invitationPass, screenKey } from '../passes.js';
import { isLed, memberIn, type Roster } from '../roster.js';
import { gameOf, seatedMembers } from '../state.js';
import { withRoom } from './members.js';
import type { Table } from './table.js';

/** Why a member is out for good, if they are. */
export const goneAs = (roster: Roster, member: string): 'removed' | 'exited' | undefined =>
  (['removed', 'exited'] as const).find((list) => roster[list].includes(member));

/**
 * Whether the key that a caller has signed with is that of the member they claim to be. An id is the
 * hash of its key, but for a seat that is older than keys: that shows its secret once, and the roster
 * keeps its key from then on.
 */
export function ownership(
  roster: Roster,
  { member, key, secret }: Join,
): 'proven' | 'unproven' | 'needs-secret' {
  if (member === memberId({ key })) return 'proven';
  const traded = memberIn(roster, member)?.key;
  if (traded && traded !== key) return 'unproven';
  // A past host may have written its own key beside an id that could be another key's.
  if (traded && !member.startsWith(KEY_ID)) return 'proven';
  if (!secret) return 'needs-secret';
  return member === memberId({ secret }) ? 'proven' : 'unproven';
}

/** The member whose link for a big screen this caller came by. */
const screenOf = ({ members }: Roster, { screen, screenPass }: Join) =>
  members.find((member) => screen && screenPass && member.screenKey === screenKey(screenPass))?.id;

/**
 * Whether a caller is a game's leader on another device, and so becomes the room's owner. It is where
 * the owner is away, the caller's page would have created the room, and the room is open only because
 * a device that could not have created it (an `invited` host) kept a copy.
 */
export const takesTheLead = (table: Table, invited: boolean, join: Join): boolean =>
  isLed(table.roster) &&
  invited &&
  !table.present.includes(table.roster.owner) &&
  join.only !== undefined &&
  !join.guest &&
  !join.screen &&
  !seatedMembers(table).includes(join.member);

/**
 * Why a caller is not let in, if it is not. A lock gives way to the owner's or `runner`'s big screen,
 * and to a caller who `leads`.
 */
export function objection(
  table: Table,
  runner: string | null,
  join: Join,
  leads: boolean,
): Rejection | undefined {
  const { roster } = table;
  const gone = goneAs(roster, join.member) ?? (join.exit ? 'exited' : undefined);
  if (gone) return gone;
  if (join.only && join.only !== gameOf(table)) return 'other-game';
  if (memberIn(roster, join.member)) return undefined;
  const sender = screenOf(roster, join);
  if (roster.locked && !leads && sender !== roster.owner && sender !== runner) return 'locked';
  return withRoom(table) ? undefined : 'room-full';
}

/** Whether a caller may come in without waiting for someone to let them. */
export function isInvited(roster: Roster, join: Join, challenge: string): boolean {
  const pass = invitationPass(roster);
  if (!pass || (roster.admits === 'link' && !join.typed)) return true;
  const wasIn = memberIn(roster, join.member) !== undefined || join.roster?.id === roster.id;
  return (
    wasIn ||
    join.invitation === proofOfPass(pass, challenge) ||
    screenOf(roster, join) !== undefined
  );
}

/** Whether we hold an empty room under the code of one that this caller brings. */
export const bringsTheRoom = ({ members, match }: Roster, { otherRoom, exit }: Join): boolean =>
  members.length === 1 && match === null && otherRoom && !exit;
