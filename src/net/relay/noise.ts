import { chacha20poly1305 } from '@noble/ciphers/chacha.js';
import { x25519 } from '@noble/curves/ed25519.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { utf8 } from '../../common/hash.js';

/*
 * The handshake NNpsk0 of the Noise Protocol Framework, revision 34, in that document's terms:
 *
 *   -> psk, e
 *   <- e, ee
 *
 * Whatever is handed a forged or damaged message throws.
 */

const PROTOCOL = 'Noise_NNpsk0_25519_ChaChaPoly_SHA256';
const KEY_BYTES = 32;
const NOTHING = new Uint8Array(0);

/** One direction of a session. Each message has the next nonce, so none can be dropped or replayed. */
export class Cipher {
  #count = 0;

  constructor(private readonly key: Uint8Array) {}

  encrypt(plain: Uint8Array, associated?: Uint8Array): Uint8Array {
    return this.#next(associated).encrypt(plain);
  }

  decrypt(sealed: Uint8Array, associated?: Uint8Array): Uint8Array {
    return this.#next(associated).decrypt(sealed);
  }

  #next(associated?: Uint8Array) {
    const nonce = new Uint8Array(12);
    new DataView(nonce.buffer).setBigUint64(4, BigInt(this.#count++), true);
    return chacha20poly1305(this.key, nonce, associated);
  }
}

export interface Session {
  sending: Cipher;
  receiving: Cipher;
  /** The handshake hash, which no other session has. */
  hash: Uint8Array;
  /** Known to the two ends alone, and independent of the ciphers' keys. */
  secret: Uint8Array;
}

export interface Terms {
  psk: Uint8Array;
  prologue: Uint8Array;
}

class SymmetricState {
  #hash: Uint8Array = sha256(utf8(PROTOCOL));
  #chain = this.#hash;

  constructor({ psk, prologue }: Terms) {
    this.#mixHash(prologue);
    this.#mixHash(this.mixKey(psk));
  }

  /** Answers with the second output of the derivation. */
  mixKey(material: Uint8Array): Uint8Array {
    const [chain, key] = this.#derive(material);
    this.#chain = chain;
    return key;
  }

  mixEphemeral(publicKey: Uint8Array): Uint8Array {
    this.#mixHash(publicKey);
    return this.mixKey(publicKey);
  }

  encryptAndHash(key: Uint8Array, payload: Uint8Array): Uint8Array {
    const sealed = new Cipher(key).encrypt(payload, this.#hash);
    this.#mixHash(sealed);
    return sealed;
  }

  decryptAndHash(key: Uint8Array, sealed: Uint8Array): void {
    new Cipher(key).decrypt(sealed, this.#hash);
    this.#mixHash(sealed);
  }

  split(initiator: boolean): Session {
    const [first, second, secret] = this.#derive(NOTHING);
    return {
      sending: new Cipher(initiator ? first : second),
      receiving: new Cipher(initiator ? second : first),
      hash: this.#hash,
      secret,
    };
  }

  #mixHash(data: Uint8Array): void {
    this.#hash = sha256(concatBytes(this.#hash, data));
  }

  #derive(material: Uint8Array) {
    const keys = hkdf(sha256, material, this.#chain, undefined, 3 * KEY_BYTES);
    const key = (index: number) => keys.subarray(index * KEY_BYTES, (index + 1) * KEY_BYTES);
    return [key(0), key(1), key(2)] as const;
  }
}

/** One end's part in a handshake. */
export interface Part {
  ephemeral: Uint8Array;
  payload: Uint8Array;
}

const fresh = (): Part => ({ ephemeral: x25519.utils.randomSecretKey(), payload: NOTHING });

/** The caller's first message, and what reads the answer to it. */
export function initiate(terms: Terms, { ephemeral, payload } = fresh()) {
  const state = new SymmetricState(terms);
  const ours = x25519.getPublicKey(ephemeral);
  return {
    message: concatBytes(ours, state.encryptAndHash(state.mixEphemeral(ours), payload)),
    finish(answer: Uint8Array): Session {
      const theirs = answer.subarray(0, KEY_BYTES);
      state.mixEphemeral(theirs);
      const key = state.mixKey(x25519.getSharedSecret(ephemeral, theirs));
      state.decryptAndHash(key, answer.subarray(KEY_BYTES));
      return state.split(true);
    },
  };
}

/** The answer to a first message. One made without the key is refused before any costly step. */
export function respond(terms: Terms, message: Uint8Array, { ephemeral, payload } = fresh()) {
  const state = new SymmetricState(terms);
  const theirs = message.subarray(0, KEY_BYTES);
  state.decryptAndHash(state.mixEphemeral(theirs), message.subarray(KEY_BYTES));
  const ours = x25519.getPublicKey(ephemeral);
  state.mixEphemeral(ours);
  const key = state.mixKey(x25519.getSharedSecret(ephemeral, theirs));
  const answer = concatBytes(ours, state.encryptAndHash(key, payload));
  return { answer, session: state.split(false) };
}
