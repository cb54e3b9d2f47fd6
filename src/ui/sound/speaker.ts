import { preload } from '../../common/loader.js';
import type { Sound } from './cue.js';
import type { Synth } from './synth.js';

/** Plays a sound now or not at all, so that none can queue up and arrive late. */
export class Speaker {
  #context?: AudioContext;
  #synth?: Synth;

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
  }

  play(sound: Sound): void {
    if (this.#context?.state === 'running') this.#synth?.play(sound);
  }

  close(): void {
    void this.#context?.close();
    this.#context = this.#synth = undefined;
  }
}
