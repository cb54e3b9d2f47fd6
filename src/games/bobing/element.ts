import { property } from 'lit/decorators.js';
import * as v from 'valibot';
import { bobingBoard } from './board/board.js';
import type { Wanted } from '../../client/config.js';
import type { BobingRules, BobingState } from './rules/index.js';
import { RULE_SETS, type RuleSet } from './rules/ranks.js';
import { DICE, MODES } from './rules/settings.js';
import { MAX_TABLES } from '../../features/party/logic/limits.js';
import { asNumber, Attributes } from '../../ui/attributes.js';
import { define } from '../../ui/define.js';
import { Lazy } from '../../ui/lazy.js';
import { GameElement } from '../../table/element/game-element.js';

const partyCode = v.pipe(v.string(), v.regex(/^\s*P(-\w{4}){3}(-\w+)?\s*$/i));

/**
 * BoBing (博饼), the Mid-Autumn game of six dice and a red bowl: on this device, or in a room.
 *
 * @tag dicebowl-bobing
 */
export class DicebowlBobing extends GameElement<BobingRules, BobingState> {
  /** Which throws count: `traditional` (the default) or `simple`. */
  @property() rules?: RuleSet;
  /** `prizes` or `free`. The default is `prizes`, but `free` under the simple rules. */
  @property() mode?: BobingRules['mode'];

  /** `real` keeps the score for a table that throws its own dice. The default is `fair`. */
  @property() dice?: (typeof DICE)[number];

  /** The code of a party, at which this element is a guest. It outranks `room`. */
  @property() party?: string;
  /** With `party`: the guest's table, counted from 1. Without it they are asked. */
  @property({ converter: asNumber }) table?: number | 'final';

  /** @internal From `<dicebowl-app>`: whether a party's guest may go to another table. */
  offersTables = false;
  /** @internal */
  readonly board = bobingBoard;

  readonly #seat = new Lazy(this, async () => {
    const { PartySeat } = await import('../../features/party/screens/guest/seat.js');
    return new PartySeat(this, () => ({ ...this.roomAttributes(), ...this.#readParty() }));
  });

  /** At a real bowl, enters the six faces that the seat on turn threw. Resolves when `view` shows the result. */
  enter(faces: readonly number[]): Promise<void> {
    return this.play(Array.isArray(faces) ? faces : []);
  }

  /** At a real bowl, takes back the last throw. Resolves when `view` shows the table without it. */
  undo(): Promise<void> {
    return this.play('undo');
  }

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

  protected choices(attributes: Attributes) {
    const dice = attributes.oneOf('dice', this.dice, DICE);
    return {
      people: dice === 'real',
      settings: {
        dice,
        rules: attributes.oneOf('rules', this.rules, RULE_SETS),
        mode: attributes.oneOf('mode', this.mode, MODES),
      },
    };
  }
}

define('dicebowl-bobing', DicebowlBobing);

declare global {
  interface HTMLElementTagNameMap {
    'dicebowl-bobing': DicebowlBobing;
  }
}
