import { isWithin } from '../../common/text.js';
import { Refused } from '../../match/intents.js';
import type { RoomContext } from '../context.js';
import type { Request } from '../requests.js';
import { hasChat, type Roster } from '../roster.js';
import { MAX_CHAT } from '../types.js';
import type { Connections } from './connections.js';
import type { GuestConnection } from './guest-connection.js';

/** How many lines of chat a member who was away is sent. */
const MISSED_LINES = 50;
/** The least time between two cheers of one member. */
const CHEER_MS = 1000;

/** Passes on chat and cheers. */
export class Talk {
  readonly #cheeredAt = new Map<string, number>();

  constructor(
    private readonly room: RoomContext,
    private readonly connections: Connections,
  ) {}

  say(roster: Roster, member: string, request: Extract<Request, { type: 'chat' | 'cheer' }>): void {
    if (!hasChat(roster)) throw new Refused('not-host');
    if (request.type === 'cheer') this.#countCheer(member);
    else if (!isWithin(request.text, MAX_CHAT)) throw new Refused('chat-too-long');
    const said = { ...request, member };
    this.connections.broadcast(said);
    this.room.dispatch(said);
  }

  /** Sends a member the lines that they missed. */
  catchUp({ member, channel, join }: GuestConnection): void {
    const { chat } = this.room.state;
    const missed = chat.slice(chat.findLastIndex(({ id }) => id === join.lastChat) + 1);
    for (const { audience, id, text, member: speaker } of missed.slice(-MISSED_LINES)) {
      if (audience.some((other) => other.id === member))
        channel.send({ type: 'chat', member: speaker, id, text });
    }
  }

  #countCheer(member: string): void {
    const now = this.room.options.clock.now();
    if (Math.abs(now - (this.#cheeredAt.get(member) ?? -Infinity)) < CHEER_MS)
      throw new Refused('chat-too-fast');
    this.#cheeredAt.set(member, now);
  }
}
