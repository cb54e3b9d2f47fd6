import { isAllowed } from '../../ui/permissions.js';

/** Keeps the screen on while wanted, where the browser allows it. */
export class WakeLock {
  #wanted = false;
  #lock?: Promise<WakeLockSentinel | undefined>;

  want(wanted: boolean): void {
    if (wanted === this.#wanted || !('wakeLock' in navigator) || !isAllowed('screen-wake-lock'))
      return;
    this.#wanted = wanted;
    if (wanted) document.addEventListener('visibilitychange', this.#renew);
    else document.removeEventListener('visibilitychange', this.#renew);
    this.#renew();
  }

  /** Call within a tap: a browser that refused the lock without one may now grant it. */
  insist(): void {
    if (this.#wanted && !this.#lock) this.#renew();
  }

  /** The browser lets go of a lock whenever the page is hidden. */
  readonly #renew = () => {
    void this.#lock?.then((lock) => lock?.release());
    this.#lock = undefined;
    if (!this.#wanted || document.hidden) return;
    const lock = navigator.wakeLock.request('screen').catch(() => {
      if (this.#lock === lock) this.#lock = undefined;
      return undefined;
    });
    this.#lock = lock;
  };
}
