import type { Game, GameEvent } from '../../../match/game.js';
import { advance, begin } from '../../machine.js';
import { pigMachine, type PigEvent, type PigState } from './machine.js';
import { leadersOf } from './position.js';
import { CALLS, MOVES, outline, type PigRules, type PigSettings } from './settings.js';

const ACTIONS = [...MOVES, ...CALLS];

function toPigEvent(event: GameEvent): PigEvent | undefined {
  if ('seat' in event) return event;
  const face = 'dice' in event ? event.dice[0] : undefined;
  if (face !== undefined) return { type: 'roll', face };
  const type = ACTIONS.find((action) => action === event.type);
  return type && { type };
}

const pig: Game<PigSettings, PigRules, PigState> = {
  ...outline,
  start: (rules, seats) => begin(pigMachine, { ...rules, seats }),
  next(state, event) {
    const pigEvent = toPigEvent(event);
    return pigEvent && advance(pigMachine, state, pigEvent);
  },
  standing(state) {
    const { phase, scores, seat } = state;
    if (phase === 'round') return { turn: seat, scores, winners: null };
    if (phase === 'betweenRounds') return { turn: null, scores, winners: null, due: 'next-round' };
    return { turn: null, scores, winners: leadersOf(state) };
  },
  computer: async () => (await import('./strategies.js')).pigComputer,
};

export default pig;
