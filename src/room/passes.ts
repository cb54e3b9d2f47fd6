import { digest } from '../common/hash.js';
import { derive, type Identity } from '../match/identity.js';
import type { Roster } from './roster.js';

/** What an invitation carries, where the code alone is not enough. Every member can work it out. */
export const invitationPass = ({ id, admits }: Roster): string | undefined =>
  admits === 'code' ? undefined : digest('invitation', id).slice(0, 20);

/** What a member's link for a big screen carries, to let it into a locked room. */
export const screenPass = (identity: Identity): string => derive(identity, 'screen').slice(0, 20);

/** What the roster keeps of that pass, which gets nobody in. */
export const screenKey = (pass: string): string => digest('screen', pass).slice(0, 20);
