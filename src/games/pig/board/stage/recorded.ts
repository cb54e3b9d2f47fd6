import type { PigState } from '../../rules/machine.js';
import type { Scene } from '../../../../ui/die/throw/flight.js';
import { about, compose, X, Y } from '../../../../ui/die/throw/rotation.js';
import { recordedThrows } from '../../../../table/board/recorded-throws.js';
import recordings from './throws.json';

/** The die is seen from the side and read by its front. A throw ends just as it then stands. */
export const scene: Scene = {
  recordings,
  end: 20,
  slant: 76,
  distance: 6,
  scale: 1,
  floor: 0,
  tilt: compose(about(X, -14), about(Y, -16)),
  reading: about(X, -90),
  homes: [{ x: 0, y: 0 }],
  aim: () => 16,
};

export const recorded = recordedThrows<PigState>(scene, {
  verdict: (step) => (step?.state.last.type === 'bust' ? 500 : 0),
});
