import bobing, {
  type BobingSettings,
  type BobingState,
} from '../../../src/games/bobing/rules/index.js';
import type { GameEvent } from '../../../src/match/game.js';

export const dice = (faces: string) => Array.from(faces, Number);

export const NOTHING = '112233';
export const NO_PRIZES = { bangyan: 0, tanhua: 0, jinshi: 0, juren: 0, xiucai: 0 };

export const start = (settings: BobingSettings, seats = 3) =>
  bobing.start(bobing.settle(settings, { seats, computers: 0 }), seats);

/** Plays on from a state. A string of digits is a throw, and any other string a call. */
export function play(from: BobingState, ...events: (string | GameEvent)[]) {
  return events.reduce((state, event) => {
    const next = bobing.next(state, typeof event === 'string' ? read(event) : event);
    if (!next) throw new Error(`Refused: ${JSON.stringify(event)}`);
    return next;
  }, from);
}

const read = (event: string): GameEvent =>
  /^\d+$/.test(event) ? { type: 'roll', dice: dice(event).sort() } : { type: event };

export const holder = (state: BobingState) => state.claims[0]?.seat;
