import type { LitElement } from 'lit';
import { preload } from '../../common/loader.js';
import type { Step, Timing } from '../../client/snapshot.js';
import { moves } from '../../ui/motion.js';
import type { BoardProps } from './props.js';

export interface ThrowTiming extends Timing {
  /** Whether the throw is a recorded one, which tells the frame of its collisions by a `hits` event. */
  recorded?: boolean;
}

export interface RecordedThrows<State> {
  timing(next?: Step<State>): ThrowTiming;
  /** Moves the dice within `element` as `props` say. */
  follow(element: HTMLElement, props: BoardProps<unknown, State>): void;
}

/**
 * A game's throws. The recorded ones are fetched as the first dice leave the table. Until they have
 * come, and for a reader who asked for less motion, the board's own styles show a plain throw.
 */
export class Throws<State> {
  #recorded?: RecordedThrows<State>;

  constructor(
    private readonly plain: Timing,
    private readonly load: () => Promise<{ recorded: RecordedThrows<State> }>,
  ) {}

  readonly timing = (next?: Step<State>): ThrowTiming =>
    this.#recorded && moves(1) ? this.#recorded.timing(next) : this.plain;

  /** Call after each update of `host`, which draws the dice within `element`. */
  follow(host: LitElement, element: HTMLElement, props: BoardProps<unknown, State>): void {
    if (this.#recorded) this.#recorded.follow(element, props);
    else if (props.motion === 'tumbling' && moves(props.tempo)) {
      void preload(this.load).then((code) => {
        this.#recorded = code?.recorded;
        if (code) host.requestUpdate();
      });
    }
  }
}
