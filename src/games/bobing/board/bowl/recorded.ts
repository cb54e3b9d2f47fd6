import type { Scene } from '../../../../ui/die/throw/flight.js';
import { about, compose, X, Y } from '../../../../ui/die/throw/rotation.js';
import { recordedThrows } from '../../../../table/board/recorded-throws.js';
import { sortedSpot } from './spots.js';
import { spinner } from './suspense.js';
import recordings from './throws.json';

export const scene: Scene = {
  recordings,
  end: 35,
  spinEnd: 65,
  slant: 26,
  distance: 18,
  scale: 0.8,
  floor: -0.22,
  tilt: compose(about(X, 14), about(Y, -8)),
  reading: about(X, 0),
  homes: [0, 1, 2, 3, 4, 5].map(sortedSpot),
  aim: (flick) => flick?.degrees ?? Math.random() * 360,
};

export const recorded = recordedThrows(scene, { verdict: () => 420, spinner });
