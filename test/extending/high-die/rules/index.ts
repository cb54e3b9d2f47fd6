import type { Game } from '../../../match/game.js';
import { outline } from './settings.js';

export interface HighDie {
  turn: number;
  scores: readonly number[];
}

/** Everyone rolls once, and the highest die wins. */
const highDie: Game<unknown, unknown, HighDie> = {
  ...outline,
  start: (_, seats) => ({ turn: 0, scores: Array<number>(seats).fill(0) }),
  next({ turn, scores }, event) {
    const face = 'dice' in event ? event.dice[0] : event.type === 'skip' ? 0 : undefined;
    if (face === undefined || turn === scores.length) return undefined;
    return { turn: turn + 1, scores: scores.map((score, seat) => (seat === turn ? face : score)) };
  },
  standing({ turn, scores }) {
    if (turn < scores.length) return { turn, scores, winners: null };
    const best = Math.max(...scores);
    const winners = [...scores.keys()].filter((seat) => scores[seat] === best);
    return { turn: null, scores, winners };
  },
};

export default highDie;
