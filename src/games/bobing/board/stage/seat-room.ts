import type { LitElement, ReactiveController } from 'lit';
import { MAX_SEATS } from '../../rules/settings.js';

const FEWEST_ROWS = 3;

/** Measures how many seats fit beside the bowl. The styles give a seat's height in em as `--row`. */
export class SeatRoom implements ReactiveController {
  count = MAX_SEATS;

  readonly #stage: LitElement;
  readonly #observer = new ResizeObserver(() => this.#measure());

  constructor(stage: LitElement) {
    this.#stage = stage;
    stage.addController(this);
  }

  hostConnected(): void {
    this.#observer.observe(this.#stage, { box: 'border-box' });
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  #measure(): void {
    const table = this.#stage.renderRoot.querySelector('.table');
    if (!table) return;
    const style = getComputedStyle(table);
    const row = Number(style.getPropertyValue('--row')) * parseFloat(style.fontSize);
    const count = row ? 2 * Math.max(FEWEST_ROWS, Math.floor(table.clientHeight / row)) : MAX_SEATS;
    if (count === this.count) return;
    this.count = count;
    this.#stage.requestUpdate();
  }
}
