import type { Feature } from '../app/place.js';
import { classes } from './class/index.js';
import { history } from './history/index.js';
import { lab } from './lab/index.js';
import { party } from './party/index.js';
import { puzzles } from './puzzles/index.js';

/** Every feature that has a place in the app, in the menu's order. */
export const features: readonly Feature[] = [
  party,
  puzzles,
  classes,
  lab,
  history,
  // A build may leave one out.
].filter((feature) => feature !== undefined);
