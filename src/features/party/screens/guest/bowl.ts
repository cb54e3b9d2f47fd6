import { html } from 'lit';
import { property } from 'lit/decorators.js';
import { MAX_SEATS } from '../../../../games/bobing/rules/settings.js';
import { memberId } from '../../../../match/identity.js';
import { define } from '../../../../ui/define.js';
import '../../../../ui/paste-box/paste-box.js';
import type { PartyGuest } from '../../client/guest.js';
import { FINAL } from '../../logic/code.js';
import { keeperCode } from '../../logic/keeper.js';
import { button, partStyles, PartyPart } from '../part.js';
import '../stage/standings.js';

/** What a phone at a real bowl shows while it does not keep the score. */
export class BowlOffer extends PartyPart {
  static override styles = partStyles;

  @property({ attribute: false, hasChanged: () => true }) guest?: PartyGuest;

  protected override render() {
    const messages = this.messages().guest;
    const { guest } = this;
    if (!guest) return undefined;
    const { bowl, news } = guest;
    if (bowl?.state === 'asking')
      return html`<div class="stack">
        <p role="status">${messages.asking(keeperCode(memberId(bowl.identity)))}</p>
        ${button(messages.stopAsking, () => bowl.stopAsking())}
      </div>`;
    if (!news.plan?.bowl)
      return html`<div class="stack">
        <p>${messages.real}</p>
        <details>
          <summary>${messages.keep}</summary>
          ${this.#names(guest)}
        </details>
      </div>`;
    return html`<div class="stack">
      <p>${messages.real} ${messages.kept}</p>
      <details>
        <summary>${messages.keep}</summary>
        <div class="stack">
          <p class="hint">${messages.aboutTakeOver}</p>
          ${button(messages.takeOver, () => guest.keepBowl()?.ask(), 'gold')}
          <p class="hint">${messages.aboutNewGame}</p>
          ${this.#names(guest)}
        </div>
      </details>
      <dicebowl-party-standings
        .plan=${news.plan}
        .standings=${news.heard.standings}
      ></dicebowl-party-standings>
    </div>`;
  }

  #names(guest: PartyGuest) {
    const messages = this.messages().guest;
    const { table, news, bowl } = guest;
    const finalists = news.plan?.finalists.map(({ name }) => name);
    const listed = (table === FINAL ? finalists : (bowl?.lastNames ?? news.heard.guests)) ?? [];
    const begin = (names: readonly string[]) => guest.keepBowl()?.begin(names);
    return html`<div class="stack">
      ${
        listed.length > 0
          ? html`<p class="names">${this.listOf(listed)}</p>
              ${button(messages.begin, () => begin(listed), news.plan?.bowl ? '' : 'primary')}`
          : undefined
      }
      ${
        table === FINAL
          ? undefined
          : html`<p class="hint">${listed.length > 0 ? messages.otherNames : messages.names}</p>
              <dicebowl-paste-box .vacancies=${MAX_SEATS} .seat=${begin}></dicebowl-paste-box>`
      }
    </div>`;
  }
}

define('dicebowl-party-bowl', BowlOffer);
