import { property } from 'lit/decorators.js';
import { greedyBoard } from './board/board.js';
import type { Wanted } from '../../client/config.js';
import type { GreedyState } from './rules/machine.js';
import {
  FACES,
  ROUNDS,
  VARIANTS,
  type GreedyRules,
  type GreedySettings,
  type Variant,
} from './rules/settings.js';
import { CHAT } from '../../match/aids.js';
import { Refused } from '../../match/intents.js';
import type { Step } from '../../match/step.js';
import { asNumber, type Attributes } from '../../ui/attributes.js';
import { define } from '../../ui/define.js';
import { GameElement } from '../../table/element/game-element.js';
import type { View } from '../../table/element/view.js';

declare module '../../table/element/view.js' {
  interface View {
    pool?: number;
    round?: number;
  }
  interface PlayerView {
    /** In Greedy Pig: whether they may still sit down before the next roll. */
    standing?: boolean;
  }
}

/**
 * Greedy Pig or SKUNK for a whole class: on a projector alone, or in a room whose host is the teacher.
 *
 * @tag dicebowl-greedy-pig
 */
export class DicebowlGreedyPig extends GameElement<
  GreedyRules,
  GreedyState,
  GreedySettings & { chat?: boolean }
> {
  /** `greedy` (the default) or `skunk`. */
  @property() rules?: Variant;
  /** From 1 to 10. By default 5, as always in SKUNK. */
  @property({ converter: asNumber }) rounds?: number;
  /** The face that loses the pool. By default 1, as always in SKUNK. */
  @property({ converter: asNumber }) bust?: number;

  /** @internal */
  readonly board = greedyBoard;
  protected override readonly aids = [CHAT];

  /**
   * Sits a pupil down: by default the first of this device who stands. The teacher may name any
   * seat. Resolves when `view` shows it.
   */
  hold(seat?: number): Promise<void> {
    return this.act((client) => {
      const { status, mySeats, players } = this.view;
      const pupil = seat ?? mySeats.find((own) => players[own]?.standing);
      if (pupil === undefined)
        throw new Refused(status === 'playing' ? 'not-your-turn' : 'not-playing');
      return client.play({ move: 'hold', seat: pupil });
    });
  }

  protected override ownView({ players }: View, step?: Step<GreedyState>): Partial<View> {
    const standing = step?.standing.deciding ?? [];
    return {
      players: players.map((player, seat) => ({ ...player, standing: standing.includes(seat) })),
      ...(step && { pool: step.state.pool, round: step.state.round }),
    };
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

  /** A room takes as many as come. */
  protected override config(attributes?: Attributes): Wanted {
    const config = super.config(attributes);
    return config && 'code' in config ? { ...config, grows: !config.setup.capacity } : config;
  }
}

define('dicebowl-greedy-pig', DicebowlGreedyPig);

declare global {
  interface HTMLElementTagNameMap {
    'dicebowl-greedy-pig': DicebowlGreedyPig;
  }
}
