import type { Obstacle, RoomSnapshot } from '../../client/snapshot.js';
import type { Problem } from '../../ui/events.js';
import type { RoomMessages } from './messages/index.js';

/** Waiting for a host and moving to another tab are no errors; having no network is the broker's. */
const CODES: Partial<Record<Obstacle, string | null>> = {
  'not-open': null,
  moved: null,
  exited: null,
  offline: 'broker',
  unproven: 'locked',
  'turned-away': 'locked',
};

export const describeStorage = ({ storageFault }: RoomSnapshot, messages: RoomMessages): string =>
  storageFault === 'unreadable' ? messages.unreadable : messages.notSaving;

/** The `dicebowl-error`s that hold just now. */
export function* errorsOf(room: RoomSnapshot, messages: RoomMessages): Generator<Problem> {
  const { obstacle, storageFault, unfair } = room;
  if (unfair) yield { code: 'unfair', message: messages.unfairHost(unfair.host, unfair.entry) };
  if (obstacle && CODES[obstacle] !== null) {
    yield {
      code: CODES[obstacle] ?? obstacle,
      message: messages.problems[obstacle].join(messages.fullStop),
    };
  }
  if (storageFault) yield { code: 'storage', message: describeStorage(room, messages) };
}
