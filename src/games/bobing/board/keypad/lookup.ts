import { css, html } from 'lit';
import { property, state } from 'lit/decorators.js';
import { outcomeOf, sidePrize } from '../../rules/prizes.js';
import type { BobingRules } from '../../rules/settings.js';
import { define } from '../../../../ui/define.js';
import { resultName, messagesOf } from '../narration.js';
import { bobingMessages } from '../../messages/index.js';
import { DICE, Keypad } from './keypad.js';

const styles = css`
  .pad {
    max-width: 22em;
    margin: 0 auto 0.8em;
  }
  .answer {
    display: grid;
    place-content: center;
    min-height: 2.8em;
    text-align: center;
  }
  strong {
    color: var(--db-gold-text);
    font: 700 1.2em / 1.2 var(--db-serif);
  }
`;

/** Names any throw under some rules. It needs no match, and changes none. */
export class Lookup extends Keypad {
  static override styles = [Keypad.styles, styles];

  @property({ attribute: false }) rules?: BobingRules;
  @state() private answered = 0;

  constructor() {
    super();
    this.translator(bobingMessages);
  }

  protected press(value: number): void {
    this.faces = [...(this.faces.length < DICE ? this.faces : []), value];
    if (this.faces.length === DICE) this.answered += 1;
  }

  protected override render() {
    const { rules, faces: dice } = this;
    if (!rules) return undefined;
    const names = messagesOf(this.preferences);
    const outcome = dice.length === DICE ? outcomeOf({ seat: 0, dice }, rules) : undefined;
    const side = outcome && sidePrize(outcome.rank, dice, rules);
    return html`
      <div class="pad" role="group" aria-label=${this.messages().keypad} @keydown=${this.onKey}>
        <p class="answer" role="status">
          ${
            outcome
              ? html`<strong
                  >${resultName(outcome, names)}${side && ` + ${names.tiers[side]}`}</strong
                >`
              : html`<span class="hint">${this.messages().prompt}</span>`
          }
        </p>
        <div class="entered">${this.entered(outcome?.scoring)}</div>
        ${this.keys(true, String(this.answered))}
      </div>
    `;
  }
}

define('dicebowl-bobing-lookup', Lookup);
