/* What pages and the relay agree on. docs/protocol.md describes it. */

/** Under the broker's own path. */
export const RELAY_PATH = 'relay';
/** What a broker that relays gives as `relay` in the JSON at its own URL. */
export const RELAY_VERSION = 1;

/** A longer message travels in pieces, so that the relay never holds much of an unfinished one. */
export const PIECE_BYTES = 16 * 1024;
/** A piece with its circuit, its mark and its authentication tag. */
export const MAX_FRAME_BYTES = PIECE_BYTES + 32;
const HEADER_BYTES = 4;

/** The relay's answer to any text: whether somebody holds the socket's address. */
export type Status = 'held' | 'vacant';

/** One call among those on a host's socket. A frame with no body ends it. A caller's is 0. */
export interface Frame {
  circuit: number;
  body: Uint8Array;
}

export const END = new Uint8Array(0);

export function writeFrame({ circuit, body }: Frame): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(HEADER_BYTES + body.length);
  new DataView(bytes.buffer).setUint32(0, circuit);
  bytes.set(body, HEADER_BYTES);
  return bytes;
}

export function readFrame(bytes: Uint8Array): Frame | undefined {
  if (bytes.length < HEADER_BYTES) return undefined;
  const circuit = new DataView(bytes.buffer, bytes.byteOffset).getUint32(0);
  return { circuit, body: bytes.subarray(HEADER_BYTES) };
}
