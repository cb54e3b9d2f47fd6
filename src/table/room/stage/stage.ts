import { html, nothing, type PropertyValues } from 'lit';
import { state } from 'lit/decorators.js';
import type { Obstacle } from '../../../client/snapshot.js';
import { define } from '../../../ui/define.js';
import { downloadRecord } from '../../../ui/download.js';
import { Lazy } from '../../../ui/lazy.js';
import { controls } from '../../../ui/theme/controls.js';
import { fields } from '../../../ui/theme/fields.js';
import { offlineIcon, peopleIcon, warningIcon } from '../../../ui/theme/icons.js';
import { lantern } from '../../../ui/theme/lantern.js';
import { checkButton } from '../check/button.js';
import { Gate } from '../gate/gate.js';
import { cardStyles } from '../gate/styles.js';
import { occasionLines } from '../invitation/wording.js';
import { gateMessages } from '../messages/index.js';
import '../lobby/lobby.js';
import { RoomPart } from '../part.js';
import type { RoomProps } from '../props.js';
import { updateButton } from '../update.js';

const NETWORK: Obstacle[] = ['broker', 'no-route', 'offline', 'no-webrtc'];
const RELOAD: Obstacle[] = ['dropped', 'offline'];
const RETRY: Obstacle[] = [
  'version',
  'unproven',
  'turned-away',
  'locked',
  'room-full',
  'other-game',
  'bad-host',
  'moved',
];

/** All that a room shows in the board's place: the name gate, the way in, and the lobby. */
export class RoomStage extends RoomPart {
  static override styles = [controls, fields, cardStyles];

  /** Whether a reader who is here already in another tab chose to add a player. */
  @state() private adding = false;

  readonly #gate = new Gate(this);
  readonly #gateMessages = this.translator(gateMessages);
  readonly #invitation = new Lazy(this, () => import('../invitation/invitation.js'));

  /** Whoever may come to open the room gets its invitation while connecting. */
  protected override firstUpdated(): void {
    if (this.room?.options.invited === false) this.#invitation.preload();
  }

  /** A card that replaces the one the reader was using takes the focus with it. */
  protected override update(changed: PropertyValues): void {
    const had = this.shadowRoot?.activeElement;
    super.update(changed);
    if (!had || had.isConnected) return;
    this.renderRoot.querySelector<HTMLElement>(this.adding ? 'input' : '.primary, .card')?.focus();
  }

  protected draw(room: RoomProps) {
    const { inside, obstacle, name } = room;
    if (inside) {
      return html`<dicebowl-lobby .room=${room}></dicebowl-lobby>`;
    }
    const card = () => {
      if (obstacle === 'no-webrtc') return this.#obstacle(room, obstacle);
      if (name === undefined || this.adding || obstacle === 'exited') return this.#askName(room);
      if (room.connection.state === 'duplicate') return this.#duplicate(room, name);
      if (room.connection.state === 'waiting') return this.#waiting(room);
      return obstacle ? this.#obstacle(room, obstacle) : this.#connecting(room);
    };
    return html`<div class="middle"><div class="card stack" tabindex="-1">${card()}</div></div>`;
  }

  #askName(room: RoomProps) {
    const join = (name: string) => {
      this.adding = false;
      room.join(name);
    };
    const { language, adding } = this;
    return this.#gate.render({
      language,
      adding,
      occasion: room.options.occasion,
      join,
      room: this.messages().room(room.options.code),
    });
  }

  #duplicate(room: RoomProps, name: string) {
    const { duplicate } = this.messages();
    const add = () => {
      this.#gate.type(undefined);
      this.adding = true;
    };
    return html`
      <span class="sign">${peopleIcon()}</span>
      <div class="stack" role="status">
        <h2>${duplicate.title}</h2>
        <p>${duplicate.advice}</p>
      </div>
      <button class="button primary" @click=${() => room.ask((table) => table.moveHere())}>
        ${duplicate.continueAs(name)}
      </button>
      <button class="button" @click=${add}>${this.#gateMessages().another}</button>
    `;
  }

  #waiting({ options }: RoomProps) {
    const messages = this.messages();
    return html`
      ${lantern(true)}
      <div class="stack" role="status">
        <h2>${messages.waiting.title}</h2>
        <p>${messages.waiting.advice}</p>
      </div>
      <p class="hint">${messages.room(options.code)}</p>
    `;
  }

  #connecting({ connection, options }: RoomProps) {
    const messages = this.messages();
    const progress = connection.state === 'connecting' ? connection.progress : undefined;
    return html`
      ${lantern(true)}
      <div role="status">
        <h2>${progress === undefined ? messages.connecting : messages.fetching}</h2>
        <p class="hint">${messages.room(options.code)}</p>
      </div>
      ${
        progress === undefined
          ? nothing
          : html`<progress aria-label=${messages.fetching} value=${progress}></progress>`
      }
    `;
  }

  #obstacle(room: RoomProps, obstacle: Obstacle) {
    const messages = this.messages();
    const [title, advice] = messages.problems[obstacle];
    const match = room.match;
    const { occasion } = room.options;
    const trying = room.connection.state === 'connecting' && room.connection.trouble !== undefined;
    const button = (label: string, run: () => void) =>
      html`<button class="button ${obstacle === 'version' ? '' : 'primary'}" @click=${run}>
        ${label}
      </button>`;
    const link = () => html`<dicebowl-invitation link-only .room=${room}></dicebowl-invitation>`;
    const sign = NETWORK.includes(obstacle) ? offlineIcon() : warningIcon();
    return html`
      ${obstacle === 'not-open' ? lantern(true) : html`<span class="sign">${sign}</span>`}
      <div class="stack" role="alert">
        <h2>${title}</h2>
        <p>${advice}</p>
      </div>
      ${obstacle === 'not-open' && occasion ? html`<div>${occasionLines(occasion, this.language)}</div>` : nothing}
      ${trying ? html`<p class="hint">${messages.stillTrying}</p>` : nothing}
      ${obstacle === 'version' ? updateButton() : nothing}
      ${RETRY.includes(obstacle) ? button(messages.retry, () => room.retry()) : nothing}
      ${
        RELOAD.includes(obstacle) && !trying
          ? button(messages.reload, () => location.reload())
          : nothing
      }
      ${
        obstacle === 'unfair' && match
          ? button(messages.downloadRecord, () => downloadRecord(room.record()))
          : nothing
      }
      ${obstacle === 'unproven' ? html`<button class="button" @click=${() => room.join(room.name ?? '')}>${messages.joinAnew}</button>` : nothing}
      ${obstacle === 'no-webrtc' ? this.#invitation.render(this.language, link) : nothing}
      ${NETWORK.includes(obstacle) || obstacle === 'not-open' ? checkButton(room) : nothing}
      <p class="hint">${messages.room(room.options.code)}</p>
    `;
  }
}

define('dicebowl-room-stage', RoomStage);
