import type { Game } from '../../../match/game.js';
import { advance, begin } from '../../machine.js';
import { greedyMachine, type GreedyEvent, type GreedyState } from './machine.js';
import { outline, type GreedyRules, type GreedySettings } from './settings.js';

const greedyPig: Game<GreedySettings, GreedyRules, GreedyState> = {
  ...outline,
  start: (rules, seats) => begin(greedyMachine, { ...rules, seats }),
  // The match passes on only the moves and calls of the outline, and here each move names its seat.
  next: (state, event) => advance(greedyMachine, state, event as GreedyEvent),
  standing({ phase, rules, scores, standing, gone }) {
    const open = { turn: null, scores, winners: null };
    if (phase === 'round') return { ...open, deciding: standing, dice: rules === 'skunk' ? 2 : 1 };
    if (phase === 'betweenRounds') return { ...open, due: 'next-round' };
    const seats = [...scores.keys()].filter((seat) => !gone.includes(seat));
    const best = Math.max(...seats.map((seat) => scores[seat] ?? 0));
    return { ...open, winners: seats.filter((seat) => scores[seat] === best) };
  },
};

export default greedyPig;
