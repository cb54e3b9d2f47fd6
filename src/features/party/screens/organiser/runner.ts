import { html, type ReactiveController, type ReactiveElement } from 'lit';
import { loadLanguage } from '../../../../ui/catalogue.js';
import { copyOf, Organising } from '../../client/organising.js';
import { isEqual } from '../../../../common/equal.js';
import { refusalOf } from '../../../../match/intents.js';
import type { Organiser } from '../../logic/organiser.js';
import type { Setup } from '../../logic/setup.js';
import { readSetup } from '../../logic/setup-text.js';
import { onRemoval } from '../../../../ui/removal.js';
import { deleteParty } from '../../storage.js';
import { emit, type Problem } from '../../../../ui/events.js';
import type { Language } from '../../../../common/language.js';
import type { Localized } from '../../../../ui/localized.js';
import { baseMessages } from '../../../../ui/messages/index.js';
import { browser } from '../../../../table/element/browser.js';
import type { RoomAttributes } from '../../../../table/element/element.js';
import { partyLinks } from '../links.js';
import { viewOf, type PartyView } from '../view.js';
import { partyMessages, deskMessages } from '../../messages/index.js';
import { accountsCsv } from './accounts.js';
import './desk.js';
import './welcome.js';

type Host = Localized &
  ReactiveElement & { secret?: string; linkedSetup?: string; view: PartyView };

/** The element's attributes, checked. */
type Checked = RoomAttributes & { secret?: string; tables?: number; seats?: number };

/** The results may be nowhere else. It fails where a browser has no such thing, as on plain http. */
const persistStorage = async () => navigator.storage.persist();

/**
 * All of `<dicebowl-party>` but its interface. Where the reader chooses a party, or deletes theirs,
 * the element fires `dicebowl-secret`, and goes there unless that is cancelled.
 */
export class Runner implements ReactiveController {
  #open?: { party: Organising; place: unknown };
  #view?: PartyView;
  #problems: Problem[] = [];

  constructor(
    private readonly host: Host,
    private readonly checked: () => Checked,
  ) {
    host.addController(this);
    onRemoval(host, () => this.#close());
  }

  /** Undefined where there is no party to run. */
  async organiser(): Promise<Organiser | undefined> {
    this.hostUpdate();
    await this.#open?.party.opened;
    this.#applyAttributes();
    return this.#organiser;
  }

  viewOf(code: string): PartyView | undefined {
    return this.#organiser?.code === code ? viewOf(this.#organiser) : undefined;
  }

  csv(language: Language): string | undefined {
    return this.#organiser && accountsCsv(this.#organiser.accounts, language);
  }

  hostUpdate(): void {
    const { host } = this;
    if (!host.isConnected) return;
    const { secret, route } = this.checked();
    if (!isEqual({ secret, route }, this.#open?.place)) this.#close();
    if (secret && route && !this.#open) {
      const copy = copyOf(secret, readSetup(host.linkedSetup ?? ''), this.#fixed);
      const party = new Organising(browser, secret, route, copy);
      party.changed.subscribe(() => host.requestUpdate());
      this.#open = { party, place: { secret, route } };
      persistStorage().catch(() => undefined);
    }
  }

  /** Follows the element's attributes, and fires the events that are due. */
  updated(): void {
    const { host } = this;
    this.#applyAttributes();
    const { view } = host;
    const [before, told] = [this.#view, this.#problems];
    this.#view = host.view;
    this.#problems = [...this.#problemsIn(host.preferences.language)];
    const change = { detail: view, bubbles: true, composed: true };
    if (!isEqual(view, before)) host.dispatchEvent(new CustomEvent('dicebowl-change', change));
    for (const problem of this.#problems)
      if (!told.some((other) => isEqual(other, problem))) emit(host, 'dicebowl-error', problem);
  }

  draw() {
    const { host } = this;
    const { secret, route, inviteUrl } = this.checked();
    const organiser = this.#organiser;
    const menu = html`<slot name="menu" slot="menu"></slot>`;
    const choose = (chosen: string) => {
      const event = new CustomEvent('dicebowl-secret', { detail: chosen, cancelable: true });
      if (host.dispatchEvent(event)) host.secret = chosen;
    };
    if (!host.secret)
      return html`<dicebowl-party-welcome .choose=${choose}>${menu}</dicebowl-party-welcome>`;
    if (!organiser || !secret || !route) return undefined;
    const reopen = () => {
      this.#close();
      host.requestUpdate();
    };
    const remove = () => {
      this.#close();
      deleteParty(organiser.code);
      choose('');
    };
    const { linkedSetup } = host;
    return html`<dicebowl-party-desk
      .party=${{
        organiser,
        secret,
        links: partyLinks(organiser.code, route, inviteUrl),
        fixed: this.#fixed,
        storageFault: this.#open?.party.storageFault,
        linkCut:
          Boolean(linkedSetup) &&
          !readSetup(linkedSetup ?? '') &&
          organiser.books.party.revision === 0,
        linked: this.#open?.party.copy.linked ?? false,
        remove,
        reopen,
      }}
      >${menu}</dicebowl-party-desk
    >`;
  }

  get #organiser(): Organiser | undefined {
    return this.#open?.party.organiser;
  }

  /** What the page has decided, and the organiser cannot change. */
  get #fixed(): Partial<Setup> {
    const { tables, seats } = this.checked();
    return { ...(tables && { tables }), ...(seats && { seats }) };
  }

  #applyAttributes(): void {
    const organiser = this.#organiser;
    if (!organiser || isEqual({ ...organiser.plan, ...this.#fixed }, organiser.plan)) return;
    try {
      organiser.configure(this.#fixed);
    } catch (error) {
      // A table that has played stays.
      refusalOf(error);
    }
  }

  *#problemsIn(language: Language): Generator<Problem> {
    if (loadLanguage(language)) return yield* this.#problems;
    const { reach, callers } = this.#organiser ?? {};
    const { storageFault } = this.#open?.party ?? {};
    const messages = deskMessages.in(language);
    const { table: nameOf, faults } = partyMessages.in(language);
    if (reach === 'broker' || reach === 'no-webrtc')
      yield { code: reach, message: messages.reach[reach] };
    if (storageFault)
      yield { code: 'storage', message: baseMessages.in(language).storage[storageFault] };
    for (const { table, fault } of callers?.refusals ?? []) {
      const from = table === undefined ? messages.unknownTable : nameOf(table);
      yield { code: 'bad-report', message: messages.refused(from, faults[fault]) };
    }
  }

  #close(): void {
    this.#open?.party.close();
    this.#open = undefined;
  }
}
