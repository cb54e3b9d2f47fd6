import { css, html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { define } from '../../../ui/define.js';
import { Lazy } from '../../../ui/lazy.js';
import { controls } from '../../../ui/theme/controls.js';
import { chatIcon, peopleIcon } from '../../../ui/theme/icons.js';
import { isQuiet } from '../members.js';
import { RoomPart } from '../part.js';
import type { RoomProps } from '../props.js';

const styles = css`
  :host {
    display: contents;
  }
  .badge::after {
    content: attr(data-count);
    position: absolute;
    top: 0.3em;
    right: 0.1em;
    min-width: 1.1em;
    padding: 0 0.2em;
    border-radius: 1em;
    background: var(--db-accent);
    color: var(--db-on-accent);
    font-size: 0.72em;
    line-height: 1.5;
  }
  .preview {
    position: absolute;
    z-index: 5;
    top: calc(3.1 * var(--db-em));
    right: 0.6em;
    max-width: min(22em, 80cqw);
    pointer-events: none;
  }
  /* The chat holds the line, so it may go. It ends hidden also where motion is reduced. */
  .preview p {
    padding: 0 calc(0.8 * var(--db-em));
    border: 1px solid var(--db-edge);
    border-radius: 1em 0.2em 1em 1em;
    background: var(--db-surface);
    box-shadow: var(--db-shadow);
    font-size: 0.9em;
    line-height: 1.6;
    animation: leave 0.3s 4s forwards;
  }
  .preview b {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    font-size: 0.85em;
    color: var(--db-gold-text);
  }
  @keyframes leave {
    to {
      visibility: hidden;
      transform: translateY(-0.5em);
    }
  }
`;

const MAX_BADGE = 9;

const lastLine = (room: RoomProps) => (isQuiet(room) ? undefined : room.chat.at(-1));

/** The header's buttons for chat and people, and their sheets. */
export class RoomTools extends RoomPart {
  static override styles = [controls, styles];

  @state() private people = false;

  readonly #sheets = new Lazy(this, () => import('./sheets.js'));
  #match?: string;

  protected override willUpdate(): void {
    const { room } = this;
    if (!room?.inside) return;
    // A match that begins or ends calls the reader to the table, but not away from their typing.
    const match = room.match?.id;
    if (match !== this.#match) this.people = false;
    this.#match = match;
    if (room.chatBox.open) room.chatBox.seen = lastLine(room);
  }

  protected draw(room: RoomProps) {
    const { inside, chatBox: chat } = room;
    if (!inside) return nothing;
    const { language } = this;
    const messages = this.messages();
    const noChat = isQuiet(room);
    const last = lastLine(room);
    const unread = last
      ? room.chat.length - 1 - room.chat.findLastIndex((line) => line === chat.seen)
      : 0;
    const showChat = (open: boolean) => () => {
      chat.open = open;
      this.requestUpdate();
    };
    return html`
      <button
        class="icon-button"
        ?hidden=${noChat}
        aria-label=${unread > 0 ? messages.chat.unread(unread) : messages.chat.title}
        @click=${showChat(true)}
      >
        ${chatIcon()}
        ${
          unread > 0
            ? html`<span class="badge" data-count=${unread > MAX_BADGE ? '9+' : unread}></span>`
            : nothing
        }
      </button>
      <button
        class="icon-button"
        aria-label=${messages.people.title}
        @click=${() => (this.people = true)}
      >
        ${peopleIcon()}
      </button>
      <div class="preview" aria-live="polite">
        ${
          last && unread > 0
            ? keyed(
                last,
                html`<p class="excerpt">
                  <b><bdi>${last.name}</bdi></b> ${last.text}
                </p>`,
              )
            : nothing
        }
      </div>
      ${chat.open && !noChat ? this.#sheets.render(language, (sheets) => sheets.chat(room, messages, showChat(false))) : nothing}
      ${this.people ? this.#sheets.render(language, (sheets) => sheets.people(room, messages, () => (this.people = false))) : nothing}
    `;
  }
}

define('dicebowl-room-tools', RoomTools);
