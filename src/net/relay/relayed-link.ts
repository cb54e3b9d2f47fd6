import { bytesToHex, concatBytes } from '@noble/hashes/utils.js';
import { utf8 } from '../../common/hash.js';
import type { Address, Link, LinkEvents } from '../network.js';
import { PIECE_BYTES } from './frames.js';
import type { Session, Terms } from './noise.js';

/** As much as a data channel takes. */
const MAX_MESSAGE_BYTES = 256 * 1024;
/** A piece's first byte says whether the message ends with it. */
const [MORE, LAST] = [0, 1];

const decoder = new TextDecoder();

export const termsOf = ({ id, key }: Address): Terms => ({ psk: key, prologue: utf8(id) });

/** A way through the relay, which carries frames in order. */
export interface Circuit {
  send(body: Uint8Array): void;
  close(): void;
}

/** A link over the relay, encrypted from end to end. Anything tampered with closes it. */
export class RelayedLink implements Link {
  readonly path = 'relayed';
  readonly binding: string;
  readonly secret: string;
  #on?: LinkEvents;
  #open = true;
  #pieces: Uint8Array[] = [];

  constructor(
    private readonly session: Session,
    private readonly circuit: Circuit,
  ) {
    this.binding = bytesToHex(session.hash);
    this.secret = bytesToHex(session.secret);
  }

  send(text: string): void {
    const bytes = utf8(text);
    for (let end = PIECE_BYTES, last = false; this.#open && !last; end += PIECE_BYTES) {
      last = end >= bytes.length;
      const piece = concatBytes(
        Uint8Array.of(last ? LAST : MORE),
        bytes.subarray(end - PIECE_BYTES, end),
      );
      this.circuit.send(this.session.sending.encrypt(piece));
    }
  }

  sendUnordered(): void {
    // Nothing overtakes on a socket.
  }

  listen(on: LinkEvents): void {
    this.#on = on;
  }

  close(): void {
    this.#on = undefined;
    this.end();
  }

  /** The circuit has brought a frame. */
  receive(body: Uint8Array): void {
    if (!this.#open) return;
    const piece = this.#decrypt(body);
    if (!piece || this.#pieces.length * PIECE_BYTES >= MAX_MESSAGE_BYTES) return this.end();
    this.#pieces.push(piece.subarray(1));
    if (piece[0] === LAST)
      this.#on?.message(decoder.decode(concatBytes(...this.#pieces.splice(0))));
  }

  /** The circuit is gone, or of no more use. */
  end(): void {
    if (!this.#open) return;
    this.#open = false;
    this.circuit.close();
    this.#on?.close();
  }

  #decrypt(body: Uint8Array): Uint8Array | undefined {
    try {
      return this.session.receiving.decrypt(body);
    } catch {
      return undefined;
    }
  }
}
