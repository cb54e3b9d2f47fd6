import { html } from 'lit';
import { writeSetup } from '../../logic/setup-text.js';
import { numbersOf } from '../../logic/setup.js';
import { rangeOf } from '../../../../table/room/invitation/links.js';
import { qrCode } from '../../../../table/room/invitation/qr.js';
import { define } from '../../../../ui/define.js';
import './link.js';
import { button } from '../part.js';
import { DeskPart, deskStyles, type DeskProps } from './part.js';
import { Printer } from './printout.js';

/** The party's links, and the cards for its tables. */
export class PartyInvite extends DeskPart {
  static override styles = deskStyles;

  readonly #printer = new Printer(this);

  protected draw(party: DeskProps) {
    const { organiser, links, secret } = party;
    const messages = this.deskMessages().invite;
    const range = rangeOf(links.everyone);
    const own = links.organiser(secret, writeSetup(organiser.books.party));
    const card = (hint: string, content: unknown) =>
      html`<div class="card stack">
        ${content}
        <p class="hint">${hint}</p>
      </div>`;
    return html`
      <div class="columns">
        <div class="card stack">
          <dicebowl-party-link
            qr
            label=${messages.everyone}
            .link=${links.everyone}
          ></dicebowl-party-link>
          <p class="hint row">${messages.code} <b translate="no">${organiser.code}</b></p>
          ${range && html`<p class="notice">${messages.ranges[range]}</p>`}
        </div>
        <div class="stack">
          ${card(
            messages.aboutCards,
            button(messages.cards, () => this.#printCards(party), 'gold'),
          )}
          ${links.stage && card(messages.aboutStage, html`<dicebowl-party-link opens label=${messages.stage} .link=${links.stage}></dicebowl-party-link>`)}
          ${own && card(messages.aboutOwn, html`<dicebowl-party-link label=${messages.own} .link=${own}></dicebowl-party-link>`)}
        </div>
      </div>
    `;
  }

  #printCards({ organiser: { plan, code }, links }: DeskProps): void {
    const messages = this.deskMessages().invite;
    const cards = numbersOf(plan).map(
      (number) =>
        html`<section class="table-card">
          <div>
            <p class="title" dir="auto">${this.titleOf(plan)}</p>
            <h1>${this.messages().table(number)}</h1>
            <p>${plan.real.includes(number) ? messages.scanReal : messages.scan}</p>
            <p class="names">${this.listOf(plan.guests[number - 1] ?? [])}</p>
          </div>
          <div>
            ${qrCode(links.table(number), messages.qrOf(this.messages().table(number)))}
            <code>${links.everyone.split(/[#?]/)[0]}</code>
            <code>${code}-${number}</code>
          </div>
        </section>`,
    );
    this.#printer.show(cards, this.language);
  }
}

define('dicebowl-party-invite', PartyInvite);
