import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { GameClient } from '../../client/game-client.js';
import { after } from '../../common/clock.js';
import type { Step } from '../../match/step.js';
import { clock } from '../../ui/clock.js';
import { browser } from './browser.js';

/** The client that a game element shows: its own, which ends when it is removed, or one that it is lent. */
export class ClientController implements ReactiveController {
  readonly own = new GameClient(browser);
  client = this.own;
  #unsubscribe?: () => void;
  #cancelClosing?: () => void;

  constructor(
    host: ReactiveControllerHost,
    private readonly onChange: (played: Step | undefined) => void,
  ) {
    host.addController(this);
  }

  /** Listens to this client from now on. Answers whether that is a change. */
  follow(client: GameClient): boolean {
    if (client === this.client && this.#unsubscribe) return false;
    this.#unsubscribe?.();
    this.client = client;
    this.#unsubscribe = client.changed.subscribe(this.onChange);
    return true;
  }

  hostConnected(): void {
    this.#cancelClosing?.();
  }

  /** A move in the DOM is a removal and an insertion within one task, and changes nothing. */
  hostDisconnected(): void {
    this.#cancelClosing = after(clock, 0, () => {
      this.#unsubscribe?.();
      this.#unsubscribe = undefined;
      this.own.close();
    });
  }
}
