import type { ReactiveControllerHost } from 'lit';
import { GameClient } from '../../client/game-client.js';
import type { Step } from '../../match/step.js';
import { onRemoval } from '../../ui/removal.js';
import { browser } from './browser.js';

/** The client that a game element shows: its own, which ends when it is removed, or one that it is lent. */
export class ClientController {
  readonly own = new GameClient(browser);
  client = this.own;
  #unsubscribe?: () => void;

  constructor(
    host: ReactiveControllerHost,
    private readonly onChange: (played: Step | undefined) => void,
  ) {
    onRemoval(host, () => {
      this.#unsubscribe?.();
      this.#unsubscribe = undefined;
      this.own.close();
    });
  }

  /** Listens to this client from now on. Answers whether that is a change. */
  follow(client: GameClient): boolean {
    if (client === this.client && this.#unsubscribe) return false;
    this.#unsubscribe?.();
    this.client = client;
    this.#unsubscribe = client.changed.subscribe(this.onChange);
    return true;
  }
}
