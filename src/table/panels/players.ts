import { css, html } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Player, SeatChange } from '../../client/snapshot.js';
import { tidy } from '../../common/text.js';
import { define } from '../../ui/define.js';
import { onEnter, onValue } from '../../ui/input.js';
import { newNameFault } from '../../ui/name-field.js';
import { avatar } from '../../ui/theme/avatar.js';
import { controls } from '../../ui/theme/controls.js';
import { fields, toggle } from '../../ui/theme/fields.js';
import { BoardPart } from '../board/part.js';
import type { BoardProps } from '../board/props.js';
import { panelMessages } from '../messages/index.js';

const styles = css`
  ul {
    display: grid;
    gap: 0.3em;
    margin: 0 0 0.8em;
    padding: 0;
    list-style: none;
  }
  .person {
    justify-content: start;
    width: 100%;
    padding-inline: 0.3em;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .stack {
    gap: 0.5em;
    padding: 0.3em 0.3em 0.8em;
  }
  .row p {
    width: 100%;
    overflow-wrap: anywhere;
  }
`;

/** The seats of a match on this device, each of which can be renamed, passed over or removed. */
export class Players extends BoardPart<BoardProps> {
  static override styles = [controls, fields, styles];

  /** How few seats the game can be played with. */
  @property({ attribute: false }) fewest = 1;
  /** With no turns there are none to pass over. */
  @property({ attribute: false }) takesTurns = true;
  /** The seat that is being changed, with its name as typed and what is wrong with that. */
  @state() private open?: { seat: number; name: string; fault?: string; removing?: boolean };

  readonly #messages = this.translator(panelMessages);

  protected draw(props: BoardProps) {
    const messages = this.#messages().players;
    const row = (player: Player) => {
      const open = this.open?.seat === player.seat ? this.open : undefined;
      const { seat, name } = player;
      return html`
        <li>
          <button
            class="button quiet person"
            aria-expanded=${open !== undefined}
            @click=${() => (this.open = open ? undefined : { seat, name: props.step.seats[seat]?.name ?? '' })}
          >
            ${avatar(player)}<bdi>${name}</bdi>
            ${player.passed ? html`<span class="hint">${messages.skipped}</span>` : undefined}
          </button>
          ${open && this.#seat(props, player, open)}
        </li>
      `;
    };
    return html`
      <details>
        <summary>${messages.title}</summary>
        <ul>
          ${props.players.map((player) => (player.left ? undefined : row(player)))}
        </ul>
      </details>
    `;
  }

  #seat(props: BoardProps, player: Player, open: NonNullable<Players['open']>) {
    const messages = this.#messages().players;
    const others = props.players.filter((other) => other !== player && !other.left);
    const change = (change: SeatChange) => props.request.changeSeat(player.seat, change);
    const close = () => {
      this.open = undefined;
      this.renderRoot.querySelector('summary')?.focus();
    };
    const rename = () => {
      const fault = newNameFault(open.name, others, this.language);
      this.open = { ...open, fault };
      if (fault) return;
      change({ name: tidy(open.name) });
      close();
    };
    const remove = (forfeit: boolean) => () => {
      change({ forfeit });
      close();
    };
    const ask = (removing: boolean) => () => (this.open = { ...open, removing });
    const removal = html`
      ${open.removing ? html`<p role="alert">${messages.confirmRemove(player.name)}</p>` : undefined}
      <button
        class="button ${open.removing ? 'primary' : 'danger'}"
        @click=${open.removing ? remove(false) : ask(true)}
      >
        ${messages.remove}
      </button>
      ${open.removing && props.forfeits ? html`<button class="button" @click=${remove(true)}>${messages.forfeit}</button>` : undefined}
      ${open.removing ? html`<button class="button" @click=${ask(false)}>${messages.cancel}</button>` : undefined}
    `;
    return html`
      <div class="stack">
        <div class="entry">
          <label class="field">
            ${messages.name}
            <input
              autocomplete="off"
              aria-invalid=${open.fault !== undefined}
              .value=${open.name}
              @input=${onValue((name) => (this.open = { seat: open.seat, name }))}
              @keydown=${onEnter(rename)}
            />
          </label>
          <button class="button" @click=${rename}>${messages.rename}</button>
        </div>
        ${open.fault && html`<p class="notice bad" role="alert">${open.fault}</p>`}
        ${
          this.takesTurns
            ? toggle({
                label: messages.passOver,
                on: player.passed,
                // Someone must be left to play.
                disabled: !player.passed && others.every(({ passed }) => passed),
                onChange: (passed) => change({ passed }),
              })
            : undefined
        }
        ${others.length >= this.fewest ? html`<div class="row">${removal}</div>` : undefined}
      </div>
    `;
  }
}

define('dicebowl-players', Players);
