import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { after } from '../../../common/clock.js';
import { CHEERS, type Cheer, type CheerKind } from '../../../room/types.js';
import { clock } from '../../../ui/clock.js';
import { define } from '../../../ui/define.js';
import { Lazy } from '../../../ui/lazy.js';
import { controls } from '../../../ui/theme/controls.js';
import { isQuiet, memberNames } from '../members.js';
import { RoomPart } from '../part.js';
import type { RoomProps } from '../props.js';
import { styles } from './styles.js';
import { cheerMessages } from '../messages/index.js';

/** How long the buttons rest after a cheer. It is longer than a host asks for. */
const REST_MS = 2000;
/** A screen reader is told of one cheer in this time, so that it still gets to the dice. */
const QUIET_MS = 5000;

const POPPER = 'M4 20l4-12 8 8zM12 8q2-2 1-5M16 12q2-2 5-1M15 9l4-4M20 16h.1M8 4h.1';

/** The cheers that a member can send with a tap, and those of the room as they come. */
export class Cheers extends RoomPart {
  static override styles = [controls, styles];

  /** Whether the opener has a row to itself, and so room for its name. */
  @property({ type: Boolean }) labelled = false;
  @state() private open = false;
  @state() private resting = false;

  readonly #messages = this.translator(cheerMessages);
  readonly #art = new Lazy(this, () => import('./art.js'));
  /** Those from before this table was shown. */
  #past?: readonly Cheer[];
  #latest?: Cheer;
  #spoken?: { cheer: Cheer; at: number };

  protected override willUpdate(): void {
    const { room } = this;
    if (!room || isQuiet(room)) return;
    this.#past ??= room.cheers;
    const latest = this.#fresh(room).at(-1);
    const at = clock.now();
    const due = !this.#spoken || at - this.#spoken.at >= QUIET_MS;
    if (latest && latest !== this.#latest && due) this.#spoken = { cheer: latest, at };
    this.#latest = latest;
  }

  protected draw(room: RoomProps) {
    if (isQuiet(room)) return nothing;
    const messages = this.#messages();
    const cheers = this.#fresh(room);
    const nameOf = ({ member }: Cheer) =>
      (room.roster && memberNames(room.roster).get(member)) ?? '';
    const spoken = this.#spoken?.cheer;
    const art = (cheer: CheerKind) => this.#art.get()?.cheerArt(cheer);
    return html`
      <div class="anchor ${this.open ? 'open' : ''}">
        ${room.options.screen ? nothing : this.#opener()}
        <div class="bubbles" aria-hidden="true">
          ${repeat(
            cheers,
            (cheer) => cheer,
            (cheer) =>
              html`<p class="bubble">
                ${art(cheer.cheer)}<b>${messages.cheers[cheer.cheer]}</b>
                <bdi>${nameOf(cheer)}</bdi>
              </p>`,
          )}
        </div>
        <div class="unseen" aria-live="polite">
          ${spoken && keyed(spoken, html`<p>${messages.said(nameOf(spoken), messages.cheers[spoken.cheer])}</p>`)}
        </div>
      </div>
      ${
        this.open
          ? html`<div class="tray" role="group" aria-label=${messages.title}>
              ${CHEERS.map(
                (cheer) =>
                  html`<button
                    class="button"
                    aria-label=${messages.cheers[cheer]}
                    aria-disabled=${this.resting || !room.live}
                    @click=${() => this.#send(room, cheer)}
                  >
                    ${art(cheer)}<span>${messages.cheers[cheer]}</span>
                  </button>`,
              )}
            </div>`
          : nothing
      }
    `;
  }

  #opener() {
    const { title } = this.#messages();
    return html`
      <button
        class="opener ${this.labelled ? 'button' : 'icon-button'}"
        aria-label=${title}
        title=${title}
        aria-expanded=${this.open}
        data-means=${this.open}
        @click=${() => (this.open = !this.open)}
      >
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${POPPER} /></svg>
        ${this.labelled ? title : nothing}
      </button>
    `;
  }

  #send(room: RoomProps, cheer: CheerKind): void {
    if (this.resting || !room.live) return;
    this.resting = true;
    after(clock, REST_MS, () => (this.resting = false));
    // One that a slow network brings too soon after the last is lost, and not worth a message.
    room.ask((table) => table.request({ type: 'cheer', cheer }, () => undefined));
  }

  #fresh({ cheers }: RoomProps): Cheer[] {
    return cheers.filter((cheer) => !this.#past?.includes(cheer));
  }
}

define('dicebowl-cheers', Cheers);
