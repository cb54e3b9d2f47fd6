import { html, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import * as v from 'valibot';
import { MAX_SEATS } from '../../games/bobing/rules/settings.js';
import { load } from '../../common/loader.js';
import { clock } from '../../ui/clock.js';
import { Refused, refusalOf } from '../../match/intents.js';
import { MAX_TABLES } from './logic/limits.js';
import type { Organiser } from './logic/organiser.js';
import { partyCode } from './logic/secret.js';
import { asNumber, Attributes } from '../../ui/attributes.js';
import { define } from '../../ui/define.js';
import { Lazy } from '../../ui/lazy.js';
import { baseMessages } from '../../ui/messages/index.js';
import { DicebowlElement } from '../../table/element/element.js';
import type { Runner } from './screens/organiser/runner.js';
import type { PartyView } from './screens/view.js';

const MAX_SECRET = 200;
const secretSchema = v.pipe(v.string(), v.maxLength(MAX_SECRET));

/**
 * The organiser's page of a BoBing party: many tables, one stage and a final.
 *
 * @tag dicebowl-party
 * @event {CustomEvent<PartyView>} dicebowl-change - `view` has changed.
 */
export class DicebowlParty extends DicebowlElement {
  /** Names the party, and lets whoever has it run it. Without it, the reader makes a party or opens one of theirs. */
  @property() secret?: string;
  /** How many tables there are, 1 to 30. Without it the organiser chooses. */
  @property({ converter: asNumber }) tables?: number;
  /** How many sit at each, 1 to 30. Without it the organiser chooses. */
  @property({ converter: asNumber }) seats?: number;
  /** @internal From `<dicebowl-app>`: the set-up that the organiser's link carried. */
  linkedSetup?: string;

  readonly #code = new Lazy(this, () => this.#load());
  #runner?: Runner;

  /** How the party stands. */
  get view(): PartyView {
    const { secret, route } = this.#read();
    const status = route && (secret ?? !this.secret) ? 'connecting' : 'failed';
    const code = secret ? partyCode(secret) : '';
    return this.#runner?.viewOf(code) ?? { status, code, tables: [], champion: null };
  }

  /** Starts every table at which someone sits. */
  start(): Promise<void> {
    return this.#act((organiser) => organiser.start());
  }

  /** Calls the champions to the final, which begins once all have come. Called again, it waits no longer. */
  startFinal(): Promise<void> {
    return this.#act((organiser) => organiser.startFinal());
  }

  /** Ends the games under way: `'now'`, by a `'quick'` finish, or after a number of laps. */
  endEarly(how: 'now' | 'quick' | number): Promise<void> {
    return this.#act((organiser) => organiser.endEarly(how));
  }

  /** Takes back the organiser's latest decision. Throws that were made stand. */
  undo(): Promise<void> {
    return this.#act((organiser) => organiser.undo());
  }

  /** Clears a rehearsal. The set-up, the cards and the seated guests stay. */
  reset(): Promise<void> {
    return this.#act((organiser) => organiser.reset());
  }

  /** Who has won what so far, as the text of a CSV file in the reader's language. */
  results(): string {
    const csv = this.#runner?.csv(this.language);
    if (csv === undefined) throw this.#translated(new Refused('not-playing'));
    return csv;
  }

  protected override check(attributes: Attributes): void {
    super.check(attributes);
    this.#read(attributes);
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    this.#runner?.updated();
  }

  protected content() {
    const loading = html`<p class="unseen">${baseMessages.in(this.language).loading}</p>`;
    return this.#code.render(this.language, (runner) => runner.draw()) ?? loading;
  }

  async #load(): Promise<Runner> {
    const code = await import('./screens/organiser/runner.js');
    return (this.#runner ??= new code.Runner(this, () => this.#read()));
  }

  #read(attributes = new Attributes()) {
    return {
      ...this.roomAttributes(),
      secret: attributes.read('secret', this.secret, secretSchema, `≤ ${MAX_SECRET}`),
      tables: attributes.integer('tables', this.tables, 1, MAX_TABLES),
      seats: attributes.integer('seats', this.seats, 1, MAX_SEATS),
    };
  }

  async #act(action: (organiser: Organiser) => void): Promise<void> {
    const runner = await load(clock, () => this.#load(), { wanted: () => this.isConnected });
    const organiser = await runner?.organiser();
    try {
      if (!organiser) throw new Refused('not-playing');
      action(organiser);
    } catch (error) {
      throw this.#translated(error);
    }
  }

  #translated(error: unknown): Refused {
    const code = refusalOf(error);
    return new Refused(code, baseMessages.in(this.language).refusals[code]);
  }
}

define('dicebowl-party', DicebowlParty);

declare global {
  interface HTMLElementTagNameMap {
    'dicebowl-party': DicebowlParty;
  }
}
