import greedyPig from '../../../src/games/greedy-pig/rules/index.js';

export const sit = (seat) => ({ type: 'hold', by: seat });

/** Every state of a match. A number or a pair is a roll, and a word a call. */
export function states(settings, seats, ...events) {
  const all = [greedyPig.start(greedyPig.settle(settings, { seats, computers: 0 }), seats)];
  for (const step of events) {
    const call = typeof step === 'string' ? { type: step } : step;
    const next = greedyPig.next(
      all.at(-1),
      call.type ? call : { type: 'roll', dice: [step].flat() },
    );
    if (!next) throw new Error(`Refused: ${JSON.stringify(step)}`);
    all.push(next);
  }
  return all;
}

export const play = (...match) => states(...match).at(-1);
