import { property } from 'lit/decorators.js';
import { greedyBoard } from './board/board.js';
import type { Wanted } from '../../client/config.js';
import type { GreedyState } from './rules/machine.js';
import { FACES, ROUNDS, VARIANTS, type GreedyRules, type Variant } from './rules/settings.js';
import { Refused } from '../../match/intents.js';
import { asNumber, type Attributes } from '../../ui/attributes.js';
import { define } from '../../ui/define.js';
import { GameElement } from '../../table/element/game-element.js';

/**
 * Greedy Pig or SKUNK for a whole class: on a projector alone, or in a room whose host is the teacher.
 *
 * @tag dicebowl-greedy-pig
 */
export class DicebowlGreedyPig extends GameElement<GreedyRules, GreedyState> {
  /** `greedy` (the default) or `skunk`. */
  @property() rules?: Variant;
  /** From 1 to 10. By default 5, as always in SKUNK. */
  @property({ converter: asNumber }) rounds?: number;
  /** The face that loses the pool. By default 1, as always in SKUNK. */
  @property({ converter: asNumber }) bust?: number;

  /** @internal */
  readonly board = greedyBoard;

  /**
   * Sits a pupil down: by default the first of this device who stands. The teacher may name any
   * seat. Resolves when `view` shows it.
   */
  async hold(seat?: number): Promise<void> {
    const { status, mySeats, players } = this.view;
    const pupil = seat ?? mySeats.find((own) => players[own]?.standing);
    if (pupil === undefined)
      throw new Refused(status === 'playing' ? 'not-your-turn' : 'not-playing');
    await this.play({ move: 'hold', seat: pupil });
  }

  protected choices(attributes: Attributes) {
    return {
      settings: {
        rules: attributes.oneOf('rules', this.rules, VARIANTS),
        rounds: attributes.integer('rounds', this.rounds, ROUNDS.min, ROUNDS.max),
        bust: attributes.integer('bust', this.bust, FACES.min, FACES.max),
      },
    };
  }

  /** A room takes as many as come. On one device the reader is the teacher, and `seats` are pupils. */
  protected override config(attributes?: Attributes): Wanted {
    const config = super.config(attributes);
    if (!config || 'code' in config) return config && { ...config, grows: !config.setup.capacity };
    const listed = Number(this.seats) === config.plan.seats.length ? config.plan.seats : [];
    return { save: config.save, plan: { ...config.plan, seats: listed.map(() => ({ name: '' })) } };
  }
}

define('dicebowl-greedy-pig', DicebowlGreedyPig);

declare global {
  interface HTMLElementTagNameMap {
    'dicebowl-greedy-pig': DicebowlGreedyPig;
  }
}
