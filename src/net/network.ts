/** Where a room or a party is found. */
export interface Address {
  /** Its id at the broker, which allows only ASCII and is shared with every other app. */
  id: string;
  /** What the broker is never told, and a relayed link is encrypted under. */
  key: Uint8Array;
}

/** `direct` is WebRTC, through a TURN server too. `relayed` is by the broker's WebSockets. */
export type Path = 'direct' | 'relayed';

export interface LinkEvents {
  /** Whatever the other side sent, text or not. */
  message(data: unknown): void;
  close(): void;
}

/** An open, ordered channel to one other device. */
export interface Link {
  /**
   * The same at both ends and on no other link, as each end adds fresh randomness. Whoever stands
   * between two devices has two links, and cannot make their bindings equal. It is no secret.
   */
  readonly binding: string;
  /** It can change at any time. */
  readonly path: Path;
  send(text: string): void;
  /** Does not wait behind a lost packet, and so may arrive before what was sent earlier. */
  sendUnordered(text: string): void;
  /** Sets the one listener. */
  listen(on: LinkEvents): void;
  /** Closes after what was sent has gone out. The listener hears no more. */
  close(): void;
}

export interface LockEvents {
  /** The room's address is ours. */
  held(): void;
  /** It is another's, or the broker cannot be reached. Links that are open stay open. */
  lost(reason: 'taken' | 'broker'): void;
  link(link: Link): void;
  /** Someone who gives this name is calling with no relay, and may find no route. */
  ringing?(caller: string): void;
  /** Someone is calling again, whose last call found no route to this device. */
  unreachable?(): void;
}

/** A room's address at the broker. Holding it is the lock on being host. */
export interface AddressLock {
  /**
   * Takes the address under `token`, giving it up first if it is ours. Where it is held under one of
   * the tokens to `revoke`, its holder is put out, and is not told. Answers with `held` or `lost`.
   */
  claim(token: string, revoke: readonly string[]): void;
  /** Frees the address. Links that are open stay open. */
  release(): void;
}

/** `no-webrtc` is for good: the browser has none, and the broker does not relay. */
export type DialFailure = 'not-open' | 'broker' | 'no-route' | 'no-webrtc';

export interface DialEvents {
  open(link: Link): void;
  fail(reason: DialFailure): void;
}

/** What a room needs of the network. No event fires before the call that asked for it has returned. */
export interface Network {
  /** How long the broker last took to answer, in milliseconds. */
  readonly latency: number;
  lock(address: Address, on: LockEvents): AddressLock;
  /**
   * Calls the holder of an address, and waits `patience` ms for an answer. Returns what cancels.
   * The broker can read `caller`, and anyone can give any.
   */
  dial(address: Address, patience: number, on: DialEvents, caller?: string): () => void;
  close(): void;
}
