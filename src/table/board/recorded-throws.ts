import type { Motion, Step } from '../../client/snapshot.js';
import { Flight, type Scene } from '../../ui/die/throw/flight.js';
import { FRAME_MS } from '../../ui/die/throw/recording.js';
import { moves } from '../../ui/motion.js';
import { landing } from './props.js';
import type { RecordedThrows } from './throws.js';

const LIFT_MS = 230;
const LINE_UP_MS = 340;

interface Drama<State> {
  /** How long the result of a roll shows before the turn moves on, in milliseconds. */
  verdict(step?: Step<State>): number;
  /** Which of a roll's dice spins on after the others, if any does. */
  spinner?(step: Step<State>): number | undefined;
}

/** Fits a scene's recordings to the motions of a roll. */
export function recordedThrows<State>(scene: Scene, drama: Drama<State>): RecordedThrows<State> {
  const shown = new WeakMap<HTMLElement, { flight: Flight; motion?: Motion }>();
  const spinner = (step?: Step<State>) => step && drama.spinner?.(step);
  return {
    timing: (next) => ({
      tumble: LIFT_MS,
      settle: ((spinner(next) === undefined ? undefined : scene.spinEnd) ?? scene.end) * FRAME_MS,
      verdict: drama.verdict(next),
      recorded: true,
    }),

    follow(element, props) {
      const { motion, duration, tempo } = props;
      const { flight = new Flight(element, scene), motion: before } = shown.get(element) ?? {};
      if (motion === before) return;
      shown.set(element, { flight, motion });
      if (!moves(tempo)) flight.rest(0);
      else if (motion === 'tumbling') flight.lift(Math.min(duration, LIFT_MS * tempo));
      else if (motion === 'settling') flight.drop(duration, spinner(landing(props)));
      else flight.rest(Math.min(duration, LINE_UP_MS * tempo));
    },
  };
}
