import { digest, randomHex } from '../common/hash.js';

/**
 * What a player's id is the hash of. In a room it is a public signing key. A `secret` serves for
 * play on one device, and for a seat that was taken before seats had keys.
 */
type Credential = { key: string } | { secret: string };

/** What a device keeps to be the same player again. Save it before its first use. */
export type Identity = Credential & {
  /** Never sent. The private key, a host's secrets and a guest's bytes derive from it. */
  seed: string;
};

/** How the id of every key begins. */
export const KEY_ID = 'ed';

/** An identity for play on this device, which needs none of the code for keys. */
export const newIdentity = (): Identity => ({ secret: randomHex(32), seed: randomHex(64) });

/** A player's public id. Knowing it gets nobody in. */
export const memberId = (credential: Credential): string =>
  ('key' in credential
    ? KEY_ID + digest('key', credential.key)
    : digest('member', credential.secret)
  ).slice(0, 20);

/** 128 bits that only the holder of this identity can work out, and new for every purpose. */
export const derive = (identity: Identity, ...purpose: (string | number)[]): string =>
  digest('derive', identity.seed, ...purpose).slice(0, 32);
