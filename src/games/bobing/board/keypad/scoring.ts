import { css, html } from 'lit';
import { property } from 'lit/decorators.js';
import { define } from '../../../../ui/define.js';
import { icon } from '../../../../ui/theme/icons.js';
import { who } from '../../../../table/board/props.js';
import type { BobingProps } from '../narration.js';
import { DICE, Keypad } from './keypad.js';

const styles = css`
  .pad {
    grid-template: 'entered entered' 'keys others' / minmax(0, 5fr) minmax(0, 2fr);
  }
  .entered {
    grid-area: entered;
  }
  .keys {
    grid-area: keys;
  }
  .others {
    display: grid;
    grid-area: others;
    grid-auto-rows: 1fr;
    gap: inherit;
  }
  .others .button {
    padding: 0.1em 0.2em;
    border-radius: calc(0.9 * var(--db-em));
    font-size: min(0.95em, 1.15 * var(--db-em));
  }
  .undo {
    font-size: min(1em, 1.15 * var(--db-em));
  }
  .entered .undo {
    padding-inline: calc(0.6 * var(--db-em));
  }
  .alone {
    width: 100%;
    overflow-wrap: anywhere;
  }
  @container (max-width: 344px) or (max-height: 400px) {
    .entered p {
      font-size: calc(0.9 * var(--db-em));
    }
  }
`;

/** What tells one throw from the next. The host's calls do not. */
const throwAt = ({ header, step }: BobingProps) =>
  [header.id, step.moves, step.standing.turn].join();

function canUndo({ step: { undoable }, canCall, players }: BobingProps): boolean {
  return undoable !== null && (canCall || players[undoable.seat ?? -1]?.mine === true);
}

/** Keeps the score at a real bowl: the sixth die enters the throw of the seat on turn. */
export class Scoring extends Keypad {
  static override styles = [Keypad.styles, styles];

  @property({ attribute: false }) props?: BobingProps;
  /** Once the results are up, only Undo is left. */
  @property({ attribute: false }) results = false;

  #throwing?: string;
  #frame?: Node;
  /** Keys typed while the throw before was on its way. Losing one would shift every die after it. */
  #ahead: (() => void)[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    // Digits count wherever in the game the focus is.
    this.#frame = this.getRootNode();
    this.#frame.addEventListener('keydown', this.#onFrameKey);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#frame?.removeEventListener('keydown', this.#onFrameKey);
  }

  readonly #onFrameKey = (event: Event) => {
    const typing = (node: EventTarget) =>
      node instanceof Element && node.matches('input, textarea, select, dialog');
    if (event instanceof KeyboardEvent && !event.composedPath().some(typing)) this.onKey(event);
  };

  protected override shortcuts() {
    return {
      ...super.shortcuts(),
      0: () => this.type(() => this.#enter('nothing')),
      x: () => this.type(() => this.#enter('out')),
      u: this.#undo,
    };
  }

  protected override type(act: () => void): void {
    if (this.props?.canAct) act();
    else if (this.props?.canCall && !this.props.step.standing.winners) this.#ahead.push(act);
  }

  protected press(value: number): void {
    if (!this.props?.canAct || this.faces.length === DICE) return;
    // The dice stay until the log has them, so a refusal loses none.
    this.faces = [...this.faces, value];
    if (this.faces.length === DICE) this.#enter(this.faces);
  }

  #enter(thrown: readonly number[] | 'nothing' | 'out'): void {
    if (this.props?.canAct) this.props.request.play(thrown);
  }

  readonly #undo = () => {
    if (this.props && canUndo(this.props)) this.props.request.play('undo');
  };

  protected override willUpdate(): void {
    const throwing = this.props && throwAt(this.props);
    if (throwing !== this.#throwing) this.faces = [];
    this.#throwing = throwing;
  }

  protected override updated(): void {
    const { props } = this;
    if (!props?.canCall || props.step.standing.winners) this.#ahead = [];
    else if (props.canAct && this.faces.length < DICE) this.#ahead.shift()?.();
  }

  protected override render() {
    const { props } = this;
    if (!props) return undefined;
    if (this.results) return canUndo(props) ? this.#undoButton(props) : undefined;
    if (!props.hasControls && !props.players.some(({ mine }) => mine)) return undefined;
    const messages = this.messages();
    const other = (thrown: 'nothing' | 'out', key: string) => html`
      <button
        class="button"
        aria-keyshortcuts=${key}
        aria-disabled=${!props.canAct}
        data-means=${throwAt(props)}
        @click=${() => this.#enter(thrown)}
      >
        ${messages[thrown]}
      </button>
    `;
    return html`
      <div class="pad" role="group" aria-label=${messages.keypad}>
        <div class="entered">${this.#undoButton(props)}${this.entered()}</div>
        ${this.keys(props.canAct, throwAt(props))}
        <div class="others">${other('nothing', '0')}${other('out', 'X')}</div>
      </div>
    `;
  }

  #undoButton(props: BobingProps) {
    const messages = this.messages();
    const { undoable, state, plays } = props.step;
    const ofCall = state.shared ? messages.undoSharing : messages.undoEnd;
    const label =
      undoable &&
      (undoable.seat === null ? ofCall : messages.undoThrow(who(props, undoable.seat).name));
    return html`
      <button
        class="button quiet undo ${this.results ? 'alone' : ''}"
        aria-label=${label ?? messages.undo}
        aria-keyshortcuts="U"
        aria-disabled=${!canUndo(props)}
        data-means=${plays}
        @click=${this.#undo}
      >
        ${icon('M9 5L4.5 9.5 9 14M4.5 9.5H15a4.75 4.75 0 010 9.5h-4')}${this.results ? label : messages.undo}
      </button>
    `;
  }
}

define('dicebowl-bobing-scoring', Scoring);

export const keypad = (props: BobingProps, results: boolean) =>
  html`<dicebowl-bobing-scoring .props=${props} .results=${results}></dicebowl-bobing-scoring>`;
