import { css, html } from 'lit';
import { property } from 'lit/decorators.js';
import { randomHex } from '../../../../common/hash.js';
import { organisedParties } from '../../storage.js';
import { define } from '../../../../ui/define.js';
import { cardPage, cardPageStyles } from '../card-page.js';
import { partStyles, PartyPart } from '../part.js';
import { button } from './part.js';
import { deskWords } from './words/index.js';

const styles = css`
  li .button {
    display: grid;
    justify-content: start;
    gap: 0;
    width: 100%;
    border-radius: 0.8em;
    text-align: start;
    overflow-wrap: anywhere;
  }
`;

/** Makes a party, or opens one that this device has organised. */
export class PartyWelcome extends PartyPart {
  static override styles = [partStyles, cardPageStyles, styles];

  @property({ attribute: false }) choose?: (secret: string) => void;

  readonly #words = this.speak(deskWords);

  protected override render() {
    const words = this.#words().welcome;
    const date = new Intl.DateTimeFormat(this.language, { dateStyle: 'medium' });
    const parties = organisedParties().map(({ secret, plan, usedAt }) => {
      const label = html`${this.titleOf(plan)}
        <span class="hint">${words.tables(plan.tables)} · ${date.format(usedAt)}</span>`;
      return html`<li>${button(label, () => this.choose?.(secret))}</li>`;
    });
    return cardPage(
      this.preferences,
      html`<h2>${this.words().party}</h2>
        <p>${words.about}</p>
        ${button(words.create, () => this.choose?.(randomHex(32)), 'primary')}
        ${
          parties.length > 0
            ? html`<h3>${words.yours}</h3>
                <ul class="stack">
                  ${parties}
                </ul>`
            : undefined
        }
        <p class="hint">${words.guests}</p>`,
    );
  }
}

define('dicebowl-party-welcome', PartyWelcome);
