import { memberId } from '../match/identity.js';
import { brokerOf } from '../net/route.js';
import { newMember } from '../room/keys.js';
import { belongsTo, memberships, tabMember, type Membership } from '../storage/rooms.js';
import type { RoomConfig } from './config.js';

const idOf = ({ identity }: Membership) => memberId(identity);

const candidates = ({ code, route, screen = false, identity }: RoomConfig) =>
  memberships(code).filter(
    (known) =>
      known.screen === screen &&
      belongsTo(route, known) &&
      (!identity || known.identity.seed === identity.seed),
  );

/**
 * Who this tab was in the room, or else who this device last was. An element's `player-name` asks
 * for the member of that name, so that another name is another player.
 */
export function returning(options: RoomConfig): Membership | undefined {
  const { code, name } = options;
  const known = candidates(options);
  const own = tabMember(code, name).read();
  return (
    known.find((membership) => idOf(membership) === own) ??
    known.find((membership) => !name || membership.name === name)
  );
}

/** The member of that name on this device, `other` aside, or else a new one. */
export function named(options: RoomConfig, name: string, other?: Membership): Membership {
  const { code, route, invited, screen = false } = options;
  const known = candidates(options).find(
    (membership) => membership.name === name && membership.identity.seed !== other?.identity.seed,
  );
  if (known) return known;
  const identity = options.identity ?? newMember();
  return { code, name, screen, invited, identity, broker: brokerOf(route), usedAt: 0 };
}

export const isTabs = ({ code, name }: RoomConfig, membership: Membership): boolean =>
  tabMember(code, name).read() === idOf(membership);

/** Makes a reload of this tab come back as that member. */
export function adopt({ code, name }: RoomConfig, membership: Membership): void {
  tabMember(code, name).write(idOf(membership));
}
