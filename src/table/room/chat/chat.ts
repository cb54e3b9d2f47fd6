import { css, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import type { ChatLine } from '../../../room/types.js';
import { define } from '../../../ui/define.js';
import { onEnter, onValue } from '../../../ui/input.js';
import { controls } from '../../../ui/theme/controls.js';
import { fields } from '../../../ui/theme/fields.js';
import { memberNames } from '../members.js';
import { RoomPart } from '../part.js';
import type { RoomProps } from '../props.js';

const styles = css`
  :host {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
  }
  .log {
    display: flex;
    flex-direction: column-reverse;
    height: clamp(5em, 100vh - 12em, 20em);
    height: clamp(5em, 100dvh - 12em, 20em);
    overflow: auto;
    overscroll-behavior: contain;
  }
  .log > div {
    display: flex;
    flex-direction: column;
    gap: 0.4em;
  }
  .log p.hint {
    margin-bottom: 1em;
    text-align: center;
  }
  .line {
    display: grid;
    align-self: start;
    max-width: 90%;
    padding: calc(0.35 * var(--db-em)) calc(0.75 * var(--db-em));
    overflow: hidden;
    border-radius: 0.9em 0.9em 0.9em 0.2em;
    background: var(--db-wash);
    overflow-wrap: anywhere;
  }
  .line b {
    color: var(--db-gold-text);
    font-size: 0.8em;
  }
  .own {
    align-self: end;
    border-radius: 0.9em 0.9em 0.2em;
    box-shadow: inset 0 0 0 1px var(--db-edge);
  }
  .write {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 0.5em;
  }
  .write .button {
    flex: none;
  }
  .write > :first-child {
    flex: 1 1 8em;
    width: 8em;
  }
`;

/** A reader who has scrolled further than this from the end is left where they are. */
const NEAR_END_PX = 120;

/** The room's chat, and the box to write in. */
export class Chat extends RoomPart {
  static override styles = [controls, fields, styles];

  #shown?: ChatLine;

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('input')?.focus();
  }

  /** The log is laid out from its end, where `scrollTop` is 0, and so opens at the newest line. */
  protected override updated(): void {
    const { room } = this;
    const last = room?.chat.at(-1);
    const log = this.renderRoot.querySelector('.log');
    if (last === this.#shown || !log) return;
    this.#shown = last;
    if (last?.member === room?.me || log.scrollTop > -NEAR_END_PX) log.scrollTop = 0;
  }

  protected draw(room: RoomProps) {
    const { chat } = this.messages();
    const names = room.roster && memberNames(room.roster);
    const lines = room.chat;
    const send = () => {
      if (room.ask((table) => table.say(room.chatBox.draft))) room.chatBox.draft = '';
      this.requestUpdate();
    };
    return html`
      <div class="log" role="log" aria-label=${chat.title} tabindex="0">
        <div>
          ${
            lines.length + room.unsent.length === 0
              ? html`<p class="hint">${chat.empty}</p>`
              : repeat(
                  lines,
                  (line) => line,
                  ({ member, name, text }) =>
                    html`<p class="line ${member === room.me ? 'own' : ''}">
                      <b class="clip" dir="auto">${names?.get(member) ?? name}</b>
                      <span dir="auto">${text}</span>
                    </p>`,
                )
          }
          ${room.live ? nothing : room.unsent.map(({ text }) => html`<p class="line own"><span dir="auto">${text}</span><small class="hint">${chat.unsent}</small></p>`)}
        </div>
      </div>
      ${this.refusal(room)}
      <div class="write">
        <input
          aria-label=${chat.message}
          placeholder=${chat.message}
          autocomplete="off"
          enterkeyhint="send"
          .value=${live(room.chatBox.draft)}
          @input=${onValue((draft) => (room.chatBox.draft = draft))}
          @keydown=${onEnter(send)}
        />
        <button class="button gold" @click=${send}>${chat.send}</button>
      </div>
    `;
  }
}

define('dicebowl-chat', Chat);
