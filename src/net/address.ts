import { digest, hash } from '../common/hash.js';
import type { Address } from './network.js';

/** The address that a code stands for. Pages of every version must derive the same id. */
export const addressOf = (kind: string, code: string): Address => ({
  id: `dicebowl-${digest(kind, code).slice(0, 32)}`,
  key: hash('relay', kind, code),
});
