import type { Intent, Refusal } from '../match/intents.js';
import type { LockEvents } from '../net/network.js';
import type { AddressClaims } from './address.js';
import type { Post } from './messages.js';
import type { Directive, Request } from './requests.js';
import type { RoomEvent, RoomState } from './state.js';
import type { Failure, RoomOptions } from './types.js';

export type Answer = (refusal?: Refusal) => void;

/** How a term as host or as guest ends. */
export type Ending =
  | { as: 'failed'; failure: Failure }
  /** `claimIn` is how long the next host is given before this device tries for the address. */
  | { as: 'guest'; claimIn: number | 'when-shown' }
  | { as: 'host'; role: Role };

/** Whose copies a host waits for before play goes on, and how long. `resume` waits for a tap. */
export interface Recovery {
  expected: readonly string[] | 'players';
  wait: number | 'resume';
}

/** What a host or a guest is given of its room. */
export interface RoomContext {
  readonly options: RoomOptions;
  readonly me: string;
  /** When this tab began to take part. */
  readonly visit: number;
  readonly address: AddressClaims;
  readonly state: RoomState;
  /** Whether this device has asked for a move that it has not yet seen. */
  isPending(): boolean;
  dispatch(event: RoomEvent): void;
  /** The log is current again, so a pending intent can be sent anew. */
  caughtUp(): void;
  /** Records the time, if the room is open and so has been seen live. */
  trackSeen(): void;
  end(ending: Ending): void;
}

/** A term as host or as guest. */
export interface Role extends LockEvents {
  start(): void;
  submit(intent: Intent, answer: Answer): void;
  request(request: Request, answer: Answer): void;
  direct?(directive: Directive): void;
  post?(post: Post): void;
  /** The state's `profile` has changed. */
  profileChanged(): void;
  /** Tells the room that this member has left for good. The term fails as `exited` once it knows. */
  exit(): void;
  /** With `handOver` a host is replaced at once; without, the others wait a little for it. */
  close(handOver?: boolean): void;
}

export type MakeHost = (room: RoomContext, recovery: Recovery) => Role;

/** Fetches a host's code, which a guest can join without. It keeps trying while that is `wanted`. */
export type LoadHost = (loaded: (makeHost: MakeHost) => void, wanted: () => boolean) => void;
