import { digest } from '../../../src/common/hash.js';

/* Stands in for `src/room/keys.ts` where thousands join and nobody forges, as real signatures take time. */

export const newMember = (seed) => ({ key: digest(seed), seed });
export const publicKey = ({ key }) => key;
export const sign = ({ key }, message) => key + message;
export const isSigned = (key, message, signature) => signature === key + message;
