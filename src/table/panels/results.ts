import { html } from 'lit';
import { property } from 'lit/decorators.js';
import { shortSeal } from '../../client/snapshot.js';
import { define } from '../../ui/define.js';
import { Lazy } from '../../ui/lazy.js';
import { Localized } from '../../ui/localized.js';
import { controls } from '../../ui/theme/controls.js';
import { baseMessages } from '../../ui/messages/index.js';
import type { FrameProps } from '../frame/props.js';
import { recordButton } from './settings.js';
import { resultStyles } from './styles.js';
import { panelMessages } from '../messages/index.js';

/** A game's results, and what can be done next besides a rematch. It fires `setup`. */
export class Results extends Localized {
  static override styles = [controls, resultStyles];

  @property({ attribute: false }) frame?: FrameProps;
  @property({ attribute: false }) offerSetup = false;

  readonly #messages = this.translator(panelMessages);
  readonly #sheets = new Lazy(this, async () => this.frame?.board.sheets());
  readonly #tallyCode = new Lazy(this, () => import('../room/tally/tally.js'));

  protected override render() {
    const { props, record } = this.frame ?? {};
    if (!props || !record) return undefined;
    return this.#sheets.render(
      this.language,
      (sheets) => html`
        <div class="stack">
          ${sheets?.results(props)} ${this.#tally()}
          <p class="hint seal">
            ${baseMessages.in(this.language).seal} <code>${shortSeal(props.step.head)}</code
            ><br />${this.#messages().aboutSeal}
          </p>
          <div class="row">
            ${recordButton(record, this.#messages().download)}${this.#anotherGame()}
          </div>
        </div>
      `,
    );
  }

  /** From the evening's second match on. */
  #tally() {
    const { board, props, room } = this.frame ?? {};
    const roster = room?.roster;
    if (!board || !props || !roster?.tally || room?.options.managed) return undefined;
    const played = { game: board.game, header: props.header, last: props.step };
    return this.#tallyCode.render(this.language, ({ tallyAfter }) => tallyAfter(played, roster));
  }

  #anotherGame() {
    if (this.frame?.snapshot.managed) return undefined;
    const room = this.frame?.room;
    const button = (label: string, onClick: () => unknown) =>
      html`<button class="button" @click=${onClick}>${label}</button>`;
    if (room?.hasControls && room.live)
      return button(this.#messages().toLobby, () => room.request({ type: 'to-lobby' }));
    if (room ?? !this.offerSetup) return undefined;
    return button(this.#messages().changeSetup, () => this.dispatchEvent(new Event('setup')));
  }
}

define('dicebowl-results', Results);
