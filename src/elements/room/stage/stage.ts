import { html, nothing, type PropertyValues } from 'lit';
import { state } from 'lit/decorators.js';
import { tidy } from '../../../table/text.js';
import { Lazy } from '../../base/lazy.js';
import { isTooLong, nameFault, suggestedName } from '../../base/name-field.js';
import { lantern } from '../../theme/lantern.js';
import { onValue, selectAll, onEnter } from '../../base/input.js';
import { nickname } from '../../base/nickname.js';
import { define } from '../../base/define.js';
import { downloadRecord } from '../../base/download.js';
import { controls } from '../../theme/controls.js';
import { fields } from '../../theme/fields.js';
import { offlineIcon, peopleIcon, warningIcon } from '../../theme/icons.js';
import { checkButton } from '../check/button.js';
import '../lobby/lobby.js';
import type { Obstacle } from '../obstacles.js';
import { RoomPart } from '../part.js';
import type { RoomSession } from '../session.js';
import { styles } from './styles.js';

const NETWORK: Obstacle[] = ['broker', 'no-route', 'offline', 'no-webrtc'];
const RELOAD: Obstacle[] = ['version', 'dropped', 'not-loaded', 'offline'];
const RETRY: Obstacle[] = ['locked', 'room-full', 'other-game', 'bad-host', 'moved'];

/**
 * All that a room shows in the board's place: the name gate, the way in, and the lobby.
 *
 * @internal
 */
export class RoomStage extends RoomPart {
  static override styles = [controls, fields, styles];

  /** The name as typed so far. */
  @state() private draft?: string;
  /** Whether a reader who is here already in another tab chose to add a player. */
  @state() private adding = false;

  readonly #invitation = new Lazy(this, () => import('../invitation/invitation.js'));

  /** A card that replaces the one the reader was using takes the focus with it. */
  protected override update(changed: PropertyValues): void {
    const had = this.shadowRoot?.activeElement;
    super.update(changed);
    if (!had || had.isConnected) return;
    this.renderRoot.querySelector<HTMLElement>(this.adding ? 'input' : '.primary, .card')?.focus();
  }

  protected draw(session: RoomSession) {
    const { inside, obstacle, name, room } = session;
    if (inside) {
      return html`<dicebowl-lobby .session=${session}></dicebowl-lobby>`;
    }
    const card = () => {
      if (obstacle === 'no-webrtc') return this.#obstacle(session, obstacle);
      if (name === undefined || this.adding) return this.#gate(session);
      if (room?.connection.state === 'duplicate') return this.#duplicate(session, name);
      return obstacle ? this.#obstacle(session, obstacle) : this.#connecting(session);
    };
    return html`<div class="middle"><div class="card stack" tabindex="-1">${card()}</div></div>`;
  }

  #gate(session: RoomSession) {
    const { gate, room } = this.words();
    const usual = this.adding ? undefined : nickname.read();
    const draft = this.draft ?? usual ?? suggestedName(this.language);
    const join = () => {
      if (isTooLong(draft)) return;
      const name = tidy(draft) || suggestedName(this.language);
      if (!this.adding) nickname.write(name);
      this.adding = false;
      session.join(name);
    };
    return html`
      ${lantern()}
      <div>
        <h2>${this.adding ? gate.another : gate.title}</h2>
        <p class="hint">${room(session.options.code)}</p>
      </div>
      <label class="field">
        ${gate.name}
        <input
          autocomplete="nickname"
          enterkeyhint="go"
          aria-invalid=${isTooLong(draft)}
          .value=${draft}
          @focus=${selectAll}
          @input=${onValue((value) => (this.draft = value))}
          @keydown=${onEnter(join)}
        />
      </label>
      ${nameFault(draft, this.language)}
      <button class="button primary" @click=${join}>${gate.join}</button>
      <p class="hint">${gate.privacy}</p>
    `;
  }

  #duplicate(session: RoomSession, name: string) {
    const { duplicate, gate } = this.words();
    const add = () => {
      this.draft = undefined;
      this.adding = true;
    };
    return html`
      <span class="sign">${peopleIcon()}</span>
      <div class="stack" role="status">
        <h2>${duplicate.title}</h2>
        <p>${duplicate.advice}</p>
      </div>
      <button class="button primary" @click=${() => session.room?.moveHere()}>
        ${duplicate.continueAs(name)}
      </button>
      <button class="button" @click=${add}>${gate.another}</button>
    `;
  }

  #connecting({ room, options }: RoomSession) {
    const words = this.words();
    const progress = room?.connection.state === 'connecting' ? room.connection.progress : undefined;
    return html`
      ${lantern(true)}
      <div role="status">
        <h2>${progress === undefined ? words.connecting : words.fetching}</h2>
        <p class="hint">${words.room(options.code)}</p>
      </div>
      ${
        progress === undefined
          ? nothing
          : html`<progress aria-label=${words.fetching} value=${progress}></progress>`
      }
    `;
  }

  #obstacle(session: RoomSession, obstacle: Obstacle) {
    const words = this.words();
    const [title, advice] = words.problems[obstacle];
    const match = session.room?.match;
    const trying = session.room?.connection.state === 'connecting';
    const button = (label: string, run: () => void) =>
      html`<button class="button primary" @click=${run}>${label}</button>`;
    const link = () =>
      html`<dicebowl-invitation link-only .session=${session}></dicebowl-invitation>`;
    const sign = NETWORK.includes(obstacle) ? offlineIcon() : warningIcon();
    return html`
      ${obstacle === 'not-open' ? lantern(true) : html`<span class="sign">${sign}</span>`}
      <div class="stack" role="alert">
        <h2>${title}</h2>
        <p>${advice}</p>
      </div>
      ${trying ? html`<p class="hint">${words.stillTrying}</p>` : nothing}
      ${RETRY.includes(obstacle) ? button(words.retry, () => session.retry()) : nothing}
      ${
        RELOAD.includes(obstacle) && !trying
          ? button(words.reload, () => location.reload())
          : nothing
      }
      ${
        obstacle === 'unfair' && match
          ? button(words.downloadRecord, () => downloadRecord(match))
          : nothing
      }
      ${obstacle === 'no-webrtc' ? this.#invitation.render(this.language, link) : nothing}
      ${NETWORK.includes(obstacle) || obstacle === 'not-open' ? checkButton(session) : nothing}
      <p class="hint">${words.room(session.options.code)}</p>
    `;
  }
}

define('dicebowl-room-stage', RoomStage);
