import { property } from 'lit/decorators.js';
import * as v from 'valibot';
import type { Wanted } from '../../client/config.js';
import { GameElement } from '../../table/element/game-element.js';
import { asNumber, Attributes } from '../../ui/attributes.js';
import { Lazy } from '../../ui/lazy.js';
import { MAX_TABLES } from './logic/limits.js';

const partyCode = v.pipe(v.string(), v.regex(/^\s*P(-\w{4}){3}(-\w+)?\s*$/i));

/** A game's element that can be a guest at a party. */
export abstract class PartyGameElement<Rules, State, Settings> extends GameElement<
  Rules,
  State,
  Settings
> {
  /** The code of a party, at which this element is a guest. It outranks `room`. */
  @property() party?: string;
  /** With `party`: the guest's table, counted from 1. Without it they are asked. */
  @property({ converter: asNumber }) table?: number | 'final';

  /** @internal From `<dicebowl-app>`: whether a party's guest may go to another table. */
  offersTables = false;

  readonly #seat = new Lazy(this, async () => {
    const { PartySeat } = await import('./screens/guest/seat.js');
    return new PartySeat(this, () => ({ ...this.roomAttributes(), ...this.#readParty() }));
  });

  protected override config(attributes = new Attributes()): Wanted {
    const config = super.config(attributes);
    if (!this.party) return config;
    return config && this.#readParty(attributes) && this.roomAttributes().route ? null : undefined;
  }

  protected override content(): unknown {
    const frame = () => super.content();
    return (this.party && this.#seat.render(this.language, (seat) => seat.draw(frame))) || frame();
  }

  #readParty(attributes = new Attributes()) {
    const faults = attributes.faults.length;
    const party = attributes.read('party', this.party, partyCode, 'P-XXXX-XXXX-XXXX');
    const table =
      this.table === 'final' ? 0 : attributes.integer('table', this.table, 1, MAX_TABLES);
    return attributes.faults.length > faults ? undefined : { party, table };
  }
}
