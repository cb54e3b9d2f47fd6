import { preload } from '../../common/loader.js';
import type { Sound } from './cue.js';
import type { Synth } from './synth.js';

/** A running context keeps the processor busy even in silence, so it rests after the longest sound. */
const REST_MS = 4000;
/** How long a sound may wait for a resting context to wake. */
const WAKE_MS = 250;

/** Plays a sound now or not at all, so that none can queue up and arrive late. */
export class Speaker {
  #context?: AudioContext;
  #synth?: Synth;
  #restTimer?: ReturnType<typeof setTimeout>;

  /** Call within a tap, the only time at which a browser lets sound begin. */
  open(): void {
    if (typeof AudioContext === 'undefined') return;
    if (!this.#context) {
      const context = (this.#context = new AudioContext());
      void preload(() => import('./synth.js')).then((code) => {
        if (!code) this.close();
        else if (context === this.#context) this.#synth = new code.Synth(context);
      });
    }
    if (this.#context.state !== 'running') this.#context.resume().catch(() => undefined);
    this.#restLater();
  }

  play(sound: Sound): void {
    const context = this.#context;
    if (!context) return;
    this.#restLater();
    if (context.state === 'running') return this.#synth?.play(sound);
    const deadline = performance.now() + WAKE_MS;
    context.resume().then(
      () => performance.now() <= deadline && this.#synth?.play(sound),
      () => undefined,
    );
  }

  close(): void {
    clearTimeout(this.#restTimer);
    void this.#context?.close();
    this.#context = this.#synth = undefined;
  }

  #restLater(): void {
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(
      () => void this.#context?.suspend().catch(() => undefined),
      REST_MS,
    );
  }
}
