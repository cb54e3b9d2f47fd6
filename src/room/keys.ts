import { ed25519 } from '@noble/curves/ed25519.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { hash, randomHex } from '../common/hash.js';
import type { Identity } from '../match/identity.js';

/* A seat belongs to an Ed25519 key. Its private half derives from the seed, which is never sent. */

const privateKey = (seed: string) => hash('signing key', seed);

const publicKeyFrom = (seed: string) => bytesToHex(ed25519.getPublicKey(privateKey(seed)));

/** An identity that can take a seat in a room. */
export const newMember = (seed = randomHex(64)): Identity => ({ key: publicKeyFrom(seed), seed });

export const publicKey = (identity: Identity): string =>
  'key' in identity ? identity.key : publicKeyFrom(identity.seed);

export const sign = ({ seed }: Identity, message: string): string =>
  bytesToHex(ed25519.sign(hash('signed', message), privateKey(seed)));

export const isSigned = (key: string, message: string, signature: string): boolean =>
  ed25519.verify(hexToBytes(signature), hash('signed', message), hexToBytes(key), {
    zip215: false,
  });
