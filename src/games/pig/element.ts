import { property } from 'lit/decorators.js';
import { pigBoard } from './board/board.js';
import { COACH } from './board/props.js';
import { pigMessages } from './messages/index.js';
import type { PigState } from './rules/machine.js';
import {
  GOAL,
  PIG_LEVELS,
  ROUNDS,
  type PigLevel,
  type PigRules,
  type PigSettings,
} from './rules/settings.js';
import { situationOf, type PigSituation, type PigStrategy } from './rules/strategies.js';
import type { Step } from '../../match/step.js';
import { asNumber, type Attributes } from '../../ui/attributes.js';
import { define } from '../../ui/define.js';
import type { Choices } from '../../table/element/game-attributes.js';
import { GameElement } from '../../table/element/game-element.js';
import type { View } from '../../table/element/view.js';

declare module '../../table/element/view.js' {
  interface View {
    /** In Pig and Greedy Pig: the points at stake. */
    pool?: number;
    /** In Pig and Greedy Pig. It counts from 1. */
    round?: number;
    /** In Pig, by seat. */
    roundsWon?: number[];
  }
}

/** Names a stray value without running any of its code. */
function describe(value: unknown): string {
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  if (value instanceof Promise) return 'Promise';
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 80));
  return Object(value) === value ? typeof value : String(value);
}

/** Pig, against the computer or in a room. */
export class DicebowlPig extends GameElement<
  PigRules,
  PigState,
  PigSettings & { coach?: boolean }
> {
  /** The computer's level: `easy`, `normal` (the default), `hard` or `optimal`. */
  @property() opponent?: PigLevel;
  /** The score that wins a round, from 10 to 200. By default 100. */
  @property({ converter: asNumber }) goal?: number;
  /** From 1 to 12. By default one for each player. */
  @property({ converter: asNumber }) rounds?: number;
  /** Plays the computer seats in place of `opponent`: answers true to roll and false to hold. */
  @property({ attribute: false }) strategy?: PigStrategy;

  /** @internal From the lab: a strategy that runs elsewhere, and rejects with what to tell the reader. */
  @property({ attribute: false }) remoteStrategy?: (situation: PigSituation) => Promise<boolean>;

  /** @internal */
  readonly board = pigBoard(() => (this.strategy ?? this.remoteStrategy) !== undefined);
  protected override readonly aids = [COACH];
  readonly #messages = this.translator(pigMessages);

  /** Banks the pool and ends the turn. Resolves when `view` shows it. */
  hold(): Promise<void> {
    return this.play('hold');
  }

  protected choices(attributes: Attributes): Choices {
    return {
      level: attributes.oneOf('opponent', this.opponent, PIG_LEVELS),
      settings: {
        goal: attributes.integer('goal', this.goal, GOAL.min, GOAL.max),
        rounds: attributes.integer('rounds', this.rounds, ROUNDS.min, ROUNDS.max),
      },
    };
  }

  protected override ownView(_: View, step?: Step<PigState>): Partial<View> {
    if (!step) return {};
    const { pool, round, roundsWon } = step.state;
    return { pool, round, roundsWon: [...roundsWon] };
  }

  protected override choose(state: PigState): string | Promise<string> | undefined {
    if (this.remoteStrategy) {
      return this.remoteStrategy(situationOf(state))
        .catch(({ message }: Error) => this.report({ code: 'strategy', message }))
        .then((rolls) => (rolls ? 'roll' : 'hold'));
    }
    // Null, like undefined, unsets it. Any other value is the page's mistake, false included.
    const strategy = this.strategy ?? undefined;
    if (strategy === undefined) return undefined;
    return this.#consult(strategy, situationOf(state)) ? 'roll' : 'hold';
  }

  /** A page's strategy that gives no boolean, for whatever reason, is reported and holds. */
  #consult(strategy: unknown, situation: PigSituation): boolean {
    const messages = this.#messages();
    const fail = (message: string) => {
      this.report({ code: 'strategy', message });
      return false;
    };
    if (typeof strategy !== 'function')
      return fail(messages.strategyNoFunction(describe(strategy)));
    try {
      const answer = (strategy as (situation: PigSituation) => unknown)(situation);
      return typeof answer === 'boolean'
        ? answer
        : fail(messages.strategyAnswered(describe(answer)));
    } catch (error) {
      return fail(messages.strategyThrew(describe(error)));
    }
  }
}

define('dicebowl-pig', DicebowlPig);

declare global {
  interface HTMLElementTagNameMap {
    'dicebowl-pig': DicebowlPig;
  }
}
