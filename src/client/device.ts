import type { Clock } from '../common/clock.js';
import type { Network } from '../net/network.js';
import type { Route } from '../net/route.js';
import type { SeatMessages } from './names.js';
import type { Timing } from './playback.js';
import type { Step } from './snapshot.js';

/** What a client needs of the page that it runs in, or of a test. */
export interface Device {
  readonly clock: Clock;
  readonly hidden: boolean;
  readonly online: boolean;
  readonly hasWebRtc: boolean;
  /** Fetches the code for rooms' connections, and gives what makes one. */
  loadNetwork(): Promise<(route: Route) => Network>;
  /** Tells of the page's life, until the function that it returns is called. */
  watch(on: { change(): void; unload(): void; restore(): void }): () => void;
}

/** How a client's game is shown. Durations are milliseconds at normal pace. */
export interface Display<State = unknown> {
  /** What to multiply a duration by: 1 at normal pace, less at fast, 0 at instant. */
  tempo: number;
  /** Of the roll that leads to `next`, once that is known. */
  timing(next?: Step<State>): Timing;
  /** What unnamed seats are called. */
  messages?: SeatMessages;
  /** How long a step stays up before a computer's move, a due call or the results follow it. */
  pause(step: Step<State>): number;
  /** Resolves once the latest snapshot is on the screen. */
  drawn(): Promise<unknown>;
  /** Plays the computer seats in place of the game's own computer, where it answers. */
  choose?(state: State): string | Promise<string> | undefined;
}
