import { css, html } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { randomHex } from '../../../../common/hash.js';
import { deleteParty, organisedParties } from '../../storage.js';
import { define } from '../../../../ui/define.js';
import { cardPage, cardPageStyles } from '../card-page.js';
import { button, partStyles, PartyPart } from '../part.js';
import { partyCode } from '../../logic/secret.js';
import { confirm } from './part.js';
import { deskMessages } from '../../messages/index.js';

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

  @state() private parties = organisedParties();

  readonly #messages = this.translator(deskMessages);

  protected override render() {
    const messages = this.#messages().welcome;
    const date = new Intl.DateTimeFormat(this.language, { dateStyle: 'medium' });
    const parties = this.parties.map(({ secret, party: { setup: plan }, usedAt }) => {
      const label = html`${this.titleOf(plan)}
        <span class="hint">${messages.tables(plan.tables)} · ${date.format(usedAt)}</span>`;
      return html`<li>${button(label, () => this.choose?.(secret))}</li>`;
    });
    return cardPage(
      this.preferences,
      html`<h2>${this.messages().party}</h2>
        <p>${messages.about}</p>
        ${button(messages.create, () => this.choose?.(randomHex(32)), 'primary')}
        ${
          parties.length > 0
            ? html`<h3>${messages.yours}</h3>
                <ul class="stack">
                  ${parties}
                </ul>
                ${this.#deleting()}`
            : undefined
        }
        <p class="hint">${messages.guests}</p>`,
    );
  }

  #deleting() {
    const messages = this.#messages().keeping;
    const rows = this.parties.map(({ secret, party: { setup } }) => {
      const title = this.titleOf(setup);
      return keyed(
        secret,
        confirm(title, messages.confirmDelete(title), messages.yesDelete, () => {
          deleteParty(partyCode(secret));
          this.parties = organisedParties();
        }),
      );
    });
    return html`<details>
      <summary>${messages.delete}</summary>
      <div class="stack">${rows}</div>
    </details>`;
  }
}

define('dicebowl-party-welcome', PartyWelcome);
