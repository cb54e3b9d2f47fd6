import type { Obstacle, RoomSnapshot } from '../../client/snapshot.js';
import type { ErrorCode, Problem } from '../../ui/events.js';
import type { RoomMessages } from './messages/index.js';

/** Waiting for a host and moving to another tab are no errors; having no network is the broker's. */
const CODES: Record<Exclude<Obstacle, ErrorCode>, ErrorCode | null> = {
  'not-open': null,
  moved: null,
  exited: null,
  offline: 'broker',
  unproven: 'locked',
  'turned-away': 'locked',
};

const hasOwnCode = (obstacle: Obstacle): obstacle is Obstacle & ErrorCode => !(obstacle in CODES);

export const describeStorage = ({ storageFault }: RoomSnapshot, messages: RoomMessages): string =>
  storageFault === 'unreadable' ? messages.unreadable : messages.notSaving;

/** The `dicebowl-error`s that hold just now. */
export function* errorsOf(room: RoomSnapshot, messages: RoomMessages): Generator<Problem> {
  const { obstacle, storageFault, unfair } = room;
  if (unfair) yield { code: 'unfair', message: messages.unfairHost(unfair.host, unfair.entry) };
  const code = obstacle && (hasOwnCode(obstacle) ? obstacle : CODES[obstacle]);
  if (obstacle && code)
    yield { code, message: messages.problems[obstacle].join(messages.fullStop) };
  if (storageFault) yield { code: 'storage', message: describeStorage(room, messages) };
}
