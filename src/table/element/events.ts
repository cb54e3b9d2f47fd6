import type { Problem } from '../../ui/events.js';
import type { RollDetail, View } from './view.js';

export interface DicebowlEventMap {
  'dicebowl-change': CustomEvent<View>;
  'dicebowl-roll': CustomEvent<RollDetail>;
  'dicebowl-end': CustomEvent<{ winners: number[] }>;
  'dicebowl-error': CustomEvent<Problem>;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges our events in
  interface GlobalEventHandlersEventMap extends DicebowlEventMap {}
}
