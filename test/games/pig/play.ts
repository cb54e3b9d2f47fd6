import pig from '../../../src/games/pig/rules/index.js';

/** Plays a script in which a number is a roll of that face and a word is a move or a call. */
export function play(state, ...script) {
  return script.reduce((before, step) => {
    const event = typeof step === 'number' ? { type: 'roll', dice: [step] } : { type: step };
    const after = pig.next(before, event);
    if (!after) throw new Error(`The rules refused ${step}`);
    return after;
  }, state);
}

export const start = ({ seats = 2, ...settings } = {}) =>
  pig.start(pig.settle(settings, { seats, computers: 0 }), seats);

/** A turn that wins a round to 10. */
export const WIN = [6, 6, 'hold'];
