import { html, type ReactiveController } from 'lit';
import { PartyGuest, type GuestConfig } from '../../client/guest.js';
import { isEqual } from '../../../../common/equal.js';
import { faultInName, tidy } from '../../../../common/text.js';
import bobing from '../../../../games/bobing/rules/index.js';
import { readPartyCode } from '../../logic/code.js';
import { Attributes } from '../../../../ui/attributes.js';
import { onRemoval } from '../../../../ui/removal.js';
import { browser } from '../../../../table/element/browser.js';
import type { RoomAttributes } from '../../../../table/element/element.js';
import type { GameElement } from '../../../../table/element/game-element.js';
import { partyLinks } from '../links.js';
import './chooser.js';
import { coverFor } from './screen.js';

type Host = GameElement & { table?: number | 'final'; dice?: string; offersTables: boolean };

/** The element's attributes, checked. With a bad one there is no `party`. */
type Checked = RoomAttributes & { party?: string; table?: number };

/**
 * What a game element is while it has `party`. Where the reader chooses a table, or gives theirs up,
 * the element fires `dicebowl-table`, and goes there unless that is cancelled.
 */
export class PartySeat implements ReactiveController {
  #open?: { guest: PartyGuest; place: unknown; news: unknown };
  #ownTable = false;
  /** Whether the table is the reader's choice, and not the page's. */
  #chosen = false;

  constructor(
    private readonly host: Host,
    private readonly checked: () => Checked,
  ) {
    host.addController(this);
    onRemoval(host, () => this.#close());
  }

  hostUpdate(): void {
    if (!this.host.isConnected) return;
    const config = this.#config();
    if (!config) return this.#close();
    const { code, table, route, bowl, name, noChat, inviteUrl } = config;
    const place = { code, table, route, real: bowl !== undefined };
    const news = { name, noChat, inviteUrl };
    if (!isEqual(place, this.#open?.place)) this.#close();
    if (!this.#open) {
      const guest = new PartyGuest(browser, config);
      guest.changed.subscribe(() => this.#show());
      this.#open = { guest, place, news };
    } else if (!isEqual(news, this.#open.news)) {
      this.#open.news = news;
      this.#open.guest.update(config);
    }
    this.host.sharedClient = this.#open.guest.client;
  }

  draw(frame: () => unknown) {
    const { host } = this;
    const guest = this.#open?.guest;
    const menu = html`<slot name="menu" slot="menu"></slot>`;
    if (!guest) {
      const { party = '', route } = this.checked();
      const code = route && readPartyCode(party)?.code;
      const choose = (table: number) => this.#choose(table);
      return (
        code &&
        html`<dicebowl-table-chooser .code=${code} .route=${route} .choose=${choose}
          >${menu}</dicebowl-table-chooser
        >`
      );
    }
    const cover = coverFor(guest, this.#ownTable);
    const toggle = () => {
      this.#ownTable = cover === 'final';
      host.requestUpdate();
    };
    const leave = () => {
      guest.leave();
      this.#choose(undefined);
    };

    return html`<dicebowl-party-guest
      .guest=${guest}
      .cover=${cover}
      .leave=${this.#chosen || host.offersTables ? leave : undefined}
      @toggle=${toggle}
    >
      ${cover ? menu : frame()}
    </dicebowl-party-guest>`;
  }

  #config(): (GuestConfig & RoomAttributes) | undefined {
    const { host } = this;
    const { party = '', route, inviteUrl, ...checked } = this.checked();
    const { code, table: inCode } = readPartyCode(party) ?? {};
    const table = checked.table ?? inCode;
    if (!code || !route || table === undefined) return undefined;
    const given = String(host.playerName ?? '');
    const name = (!faultInName(given) && tidy(given)) || undefined;
    const { min, max, local } = bobing.seats;
    const length = new Attributes().integer('seats', host.seats, min, max) ?? local;
    const people = Array.from({ length }, (_, seat) => (seat === 0 && name) || '');
    const bowl = host.dice === 'real' ? people : undefined;
    const linkTo = (number: number) => partyLinks(code, route, inviteUrl).table(number);
    return { code, table, route, inviteUrl, name, noChat: host.noChat, bowl, linkTo };
  }

  #show(): void {
    this.host.sharedClient = this.#open?.guest.client;
    this.host.requestUpdate();
  }

  #choose(table: number | undefined): void {
    const event = new CustomEvent('dicebowl-table', { detail: table, cancelable: true });
    this.#chosen = true;
    if (this.host.dispatchEvent(event)) this.host.table = table;
  }

  #close(): void {
    if (!this.#open) return;
    this.#open.guest.close();
    this.#open = this.host.sharedClient = undefined;
  }
}
