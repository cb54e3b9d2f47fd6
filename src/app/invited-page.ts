import { html, type TemplateResult } from 'lit';
import { load, preload } from '../common/loader.js';
import { warmUp } from '../net/peer/peerjs.js';
import { clock } from '../ui/clock.js';
import './first-question.js';
import './join-screen.js';
import type { AppServices, Page, RoomPlace } from './place.js';

const loadRoomPage = () => import('./room-page.js');

/** A room that is new to this device. It asks for a name at once, and the room's code comes meanwhile. */
export class InvitedPage implements Page {
  #room?: Page;
  #named = false;
  #closed = false;

  constructor(
    private readonly place: RoomPlace,
    private readonly app: AppServices,
  ) {
    // A failure is reported after the name.
    void preload(() => Promise.all([loadRoomPage(), import('../net/peer/peer-network.js')]));
    const { route } = app.roomAttributes();
    if (route) void warmUp(route);
  }

  get element() {
    return this.#room?.element;
  }

  update(): void {
    this.#room?.update?.();
  }

  draw(menu: TemplateResult) {
    if (this.#room) return this.#room.draw?.(menu);
    const join = (name: string) => void this.#join(name);
    return html`
      <dicebowl-join-screen>
        ${menu}
        <dicebowl-first-question
          .code=${this.place.code}
          .occasion=${this.place.occasion}
          .join=${this.#named ? undefined : join}
        ></dicebowl-first-question>
      </dicebowl-join-screen>
    `;
  }

  askToLeave(): void {
    if (this.#room) this.#room.askToLeave?.();
    else this.app.go({ at: 'menu' });
  }

  close(away: boolean): void {
    this.#closed = true;
    this.#room?.close?.(away);
  }

  exit(): void {
    this.#room?.exit?.();
  }

  async #join(nickname: string): Promise<void> {
    const { place, app } = this;
    if (this.#named) return;
    this.#named = true;
    app.redraw();
    const code = await load(clock, loadRoomPage, { wanted: () => !this.#closed });
    if (!code) return;
    this.#room = new code.RoomPage({ ...place, nickname }, app);
    app.redraw();
  }
}
