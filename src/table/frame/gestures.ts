import type { ReactiveController } from 'lit';
import { preload } from '../../common/loader.js';
import type { Localized } from '../../ui/localized.js';
import { PAUSE_MS } from '../../ui/taps.js';

/** A stroke longer than this is a flick. */
const TAP_PX = 12;

const targetOf = (event: Event) =>
  event
    .composedPath()
    .find((node): node is Element => node instanceof Element && node.matches('[data-throws]'));

/** Rolls at a tap or flick on what a board marks `data-throws`, or at a shake if that is turned on. */
export class Gestures implements ReactiveController {
  #shaking?: AbortController;

  constructor(
    private readonly host: Localized,
    private readonly roll: () => void,
  ) {
    host.addController(this);
    let down: PointerEvent | undefined;
    let flicked = false;
    // As with taps, the rest of a run of strokes does nothing once the turn is another person's.
    let run = { until: 0, means: '' };
    let pressedAt = 0;
    const stroke = (event: Event) => {
      const means = targetOf(event)?.getAttribute('data-means') ?? '';
      const stray = pressedAt < run.until && means !== run.means;
      run = { until: event.timeStamp + PAUSE_MS.usual, means: stray ? run.means : means };
      if (!stray) roll();
    };
    host.addEventListener('pointerdown', (event) => {
      const target = event.button === 0 && event.isPrimary ? targetOf(event) : undefined;
      target?.setPointerCapture(event.pointerId);
      down = target && event;
      pressedAt = event.timeStamp;
    });
    host.addEventListener('pointerup', (event) => {
      const { x, y } = event;
      flicked = down !== undefined && Math.hypot(x - down.x, y - down.y) > TAP_PX;
      down = undefined;
      if (flicked) stroke(event);
    });
    // A tap counts by its click, which the guard against double taps may hold back.
    host.addEventListener('click', (event) => targetOf(event) && !flicked && stroke(event));
  }

  hostUpdated(): void {
    const { host } = this;
    if (!host.preferences.shake || !host.isConnected) return this.hostDisconnected();
    if (this.#shaking) return;
    const { signal } = (this.#shaking = new AbortController());
    void preload(() => import('./shake.js')).then((code) =>
      code ? code.watchShakes(host, this.roll, signal) : this.hostDisconnected(),
    );
  }

  hostDisconnected(): void {
    this.#shaking?.abort();
    this.#shaking = undefined;
  }
}
