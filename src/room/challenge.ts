import { digest } from '../common/hash.js';
import type { Link } from '../net/network.js';
import { roomAddress } from './address.js';

/**
 * What a caller signs. Both ends work it out for themselves from the room, the channel and the
 * host's fresh `nonce`, so a signature is of no use in another room, on another channel or later.
 */
export const challengeFor = (code: string, link: Link, nonce: string): string =>
  digest('challenge', roomAddress(code).id, link.binding, nonce);

/** Shows that the host has the room of this id, to a caller who has it too, and tells others nothing. */
export const proofOfRoom = (roomId: string, challenge: string): string =>
  digest('has room', roomId, challenge);

/** Shows that a caller has an invitation's pass, without giving it to whoever answered. */
export const proofOfPass = (pass: string, challenge: string): string =>
  digest('has pass', pass, challenge);
