import { property } from 'lit/decorators.js';
import { bobingBoard } from './board/board.js';
import type { BobingRules, BobingSettings, BobingState } from './rules/index.js';
import { RULE_SETS, type RuleSet } from './rules/ranks.js';
import { DICE, MODES } from './rules/settings.js';
import { prizeView, throwDetail, type PrizeView } from './view.js';
import type { Step } from '../../match/step.js';
import type { RollDetail, View } from '../../table/element/view.js';
import type { Attributes } from '../../ui/attributes.js';
import { define } from '../../ui/define.js';
import { PartyGameElement } from '../../features/party/game-element.js';

/**
 * BoBing (博饼), the Mid-Autumn game of six dice and a red bowl: on this device, or in a room.
 *
 * @tag dicebowl-bobing
 */
export class DicebowlBobing extends PartyGameElement<BobingRules, BobingState, BobingSettings> {
  /** Which throws count: `traditional` (the default) or `simple`. */
  @property() rules?: RuleSet;
  /** `prizes` or `free`. The default is `prizes`, but `free` under the simple rules. */
  @property() mode?: BobingRules['mode'];

  /** `real` keeps the score for a table that throws its own dice. The default is `fair`. */
  @property() dice?: (typeof DICE)[number];

  /** @internal */
  readonly board = bobingBoard;

  /**
   * Throws for the seat on turn, if it is this device's. With that `seat` named, whoever has the
   * controls throws once in its player's place. Resolves when `view` shows the result.
   */
  override roll(seat?: number): Promise<void> {
    // As an event's listener it is called with the event.
    return this.play(seat === undefined || Object(seat) === seat ? 'roll' : { move: 'roll', seat });
  }

  /** At a real bowl, enters the six faces that the seat on turn threw. Resolves when `view` shows the result. */
  enter(faces: readonly number[]): Promise<void> {
    return this.play(Array.isArray(faces) ? faces : []);
  }

  /** At a real bowl, takes back the last throw. Resolves when `view` shows the table without it. */
  undo(): Promise<void> {
    return this.play('undo');
  }

  protected override ownView(view: View, step?: Step<BobingState>, rules?: BobingRules): PrizeView {
    return prizeView(view, step?.state, rules);
  }

  protected override ownRoll({ state }: Step<BobingState>): Partial<RollDetail> {
    return throwDetail(state);
  }

  protected choices(attributes: Attributes) {
    return {
      settings: {
        dice: attributes.oneOf('dice', this.dice, DICE),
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
