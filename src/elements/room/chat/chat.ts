import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import type { ChatLine } from '../../../room/types.js';
import { onValue, onEnter } from '../../base/input.js';
import { define } from '../../base/define.js';
import { controls } from '../../theme/controls.js';
import { fields } from '../../theme/fields.js';
import { memberNames } from '../members.js';
import { RoomPart } from '../part.js';
import type { RoomSession } from '../session.js';
import { styles } from './styles.js';

/** A reader who has scrolled further than this from the end is left where they are. */
const NEAR_END_PX = 120;

/**
 * The room's chat, and the box to write in.
 *
 * @internal
 */
export class Chat extends RoomPart {
  static override styles = [controls, fields, styles];

  #shown?: ChatLine;

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('input')?.focus();
  }

  /** The log is laid out from its end, where `scrollTop` is 0, and so opens at the newest line. */
  protected override updated(): void {
    const room = this.session?.room;
    const last = room?.chat.at(-1);
    const log = this.renderRoot.querySelector('.log');
    if (last === this.#shown || !log) return;
    this.#shown = last;
    if (last?.member === room?.me || log.scrollTop > -NEAR_END_PX) log.scrollTop = 0;
  }

  protected draw(session: RoomSession) {
    const { chat } = this.words();
    const { room } = session;
    const names = room?.roster && memberNames(room.roster);
    const lines = room?.chat ?? [];
    const send = () => {
      if (session.ask((room) => room.say(session.chat.draft))) session.chat.draft = '';
      this.requestUpdate();
    };
    return html`
      <div class="log" role="log" aria-label=${chat.title} tabindex="0">
        <div>
          ${
            lines.length === 0
              ? html`<p class="hint">${chat.empty}</p>`
              : repeat(
                  lines,
                  ({ serial }) => serial,
                  ({ member, name, text }) =>
                    html`<p class="line ${member === room?.me ? 'own' : ''}">
                      <b class="clip" dir="auto">${names?.get(member) ?? name}</b>
                      <span dir="auto">${text}</span>
                    </p>`,
                )
          }
        </div>
      </div>
      ${this.refusal(session)}
      <div class="write">
        <input
          aria-label=${chat.message}
          placeholder=${chat.message}
          autocomplete="off"
          enterkeyhint="send"
          .value=${live(session.chat.draft)}
          @input=${onValue((draft) => (session.chat.draft = draft))}
          @keydown=${onEnter(send)}
        />
        <button class="button gold" @click=${send}>${chat.send}</button>
      </div>
    `;
  }
}

define('dicebowl-chat', Chat);
