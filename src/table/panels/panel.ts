import { html } from 'lit';
import { property } from 'lit/decorators.js';
import { define } from '../../ui/define.js';
import { Lazy } from '../../ui/lazy.js';
import { Localized } from '../../ui/localized.js';
import '../../ui/sheet/sheet.js';
import { controls } from '../../ui/theme/controls.js';
import { fields } from '../../ui/theme/fields.js';
import type { FrameProps, PanelName } from '../frame/props.js';
import { canShake } from '../frame/shake.js';
import { frameMessages, panelMessages } from '../messages/index.js';
import { fairnessPanel } from './fairness.js';
import './players.js';
import './results.js';
import { settingsPanel } from './settings.js';
import './shake/switch.js';
import { styles } from './styles.js';

/** One of the frame's sheets. It fires `close` when the reader is done with it, or a game's part fires `done`. */
export class Panel extends Localized {
  static override styles = [controls, fields, styles];

  @property({ attribute: false }) name: PanelName = 'settings';
  @property({ attribute: false }) frame?: FrameProps;

  readonly #messages = this.translator(panelMessages);
  readonly #sheets = new Lazy(this, async () => this.frame?.board.sheets());

  protected override render() {
    const { name, frame } = this;
    if (!frame) return undefined;
    return html`
      <dicebowl-sheet
        heading=${frameMessages.in(this.language)[name === 'fairness' ? 'fairDice' : name]}
        ?wide=${name === 'rules' || name === 'scoreboard'}
        @close=${() => this.dispatchEvent(new Event('close'))}
        @done=${() => this.dispatchEvent(new Event('close'))}
      >
        ${this.#body(name, frame)}
      </dicebowl-sheet>
    `;
  }

  #body(name: PanelName, frame: FrameProps) {
    const { props } = frame;
    const ofGame = (part: 'rules' | 'scoreboard' | 'options') =>
      props && this.#sheets.render(this.language, (sheets) => sheets?.[part]?.(props));
    if (name === 'fairness') return fairnessPanel(frame, this.#messages());
    const shake =
      canShake() && !props?.bigScreen && !props?.realDice
        ? html`<dicebowl-shake-switch></dicebowl-shake-switch>`
        : undefined;
    const players =
      props?.canCall &&
      props.players.length > 0 &&
      !props.header.shared &&
      !props.step.standing.winners
        ? html`<dicebowl-players
            .props=${props}
            .takesTurns=${!frame.board.game.led}
            .fewest=${frame.board.game.seats.min}
          ></dicebowl-players>`
        : undefined;
    return name === 'settings'
      ? settingsPanel(frame, this.#messages(), [shake, ofGame('options'), players])
      : ofGame(name);
  }
}

define('dicebowl-panel', Panel);
