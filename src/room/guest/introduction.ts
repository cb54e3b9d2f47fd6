import type { Match } from '../../match/match.js';
import type { Link } from '../../net/network.js';
import { challengeFor, proofOfPass, proofOfRoom } from '../challenge.js';
import type { RoomContext } from '../context.js';
import { publicKey, sign } from '../keys.js';
import { PAGE, type GuestMessage, type HostMessage, type Join } from '../messages.js';
import { screenKey, screenPass } from '../passes.js';
import { progressOf } from '../progress.js';

/** What a caller tells one host before it is let in: who it is, and what it has of the room. */
export class Introduction {
  /** Whether to take our seat from another tab that has it. */
  move = false;
  /** Whether the host has asked for the secret of a seat that is older than keys. */
  trading = false;
  readonly #challenge: string;
  readonly #signature: string;
  /** Whoever answers at the address sees our copy only after showing that they have one too. */
  readonly #sameRoom: boolean;

  constructor(
    private readonly room: RoomContext,
    link: Link,
    { nonce, proof }: Extract<HostMessage, { type: 'challenge' }>,
  ) {
    const { code, identity } = room.options;
    const { roster } = room.state;
    this.#challenge = challengeFor(code, link, nonce);
    this.#signature = sign(identity, this.#challenge);
    this.#sameRoom = roster !== undefined && proof === proofOfRoom(roster.id, this.#challenge);
  }

  /** Whether going on would give a seat's secret to a room that the seat is not in. */
  get risksSecret(): boolean {
    return this.#hasOtherRoom && 'secret' in this.room.options.identity;
  }

  get join(): Join {
    const { me, options, visit, state } = this.room;
    const { identity, screen = false, guest = false, pass, only, gated, invited } = options;
    return {
      type: 'join',
      member: me,
      key: publicKey(identity),
      signature: this.#signature,
      secret: this.trading && 'secret' in identity ? identity.secret : undefined,
      profile: state.profile,
      screen,
      guest,
      screenKey: screenKey(screenPass(identity)),
      screenPass: screen ? pass : undefined,
      invitation: pass && proofOfPass(pass, this.#challenge),
      typed: gated === true && !invited,
      only,
      visit,
      move: this.move,
      exit: state.exiting,
      otherRoom: this.#hasOtherRoom,
      reach: state.reach,
      ...(this.#sameRoom ? this.#copy : { seenAt: 0 }),
    };
  }

  /** A page of our log, if this host may see it. */
  page({ after }: Extract<HostMessage, { type: 'fetch' }>): GuestMessage | undefined {
    const { match } = this.room.state;
    if (!match || !this.#sameRoom) return undefined;
    const from = after.find((end) => match.includes(end))?.length ?? 0;
    return { type: 'entries', from, entries: match.entries.slice(from, from + PAGE) };
  }

  get #hasOtherRoom(): boolean {
    const { roster, match } = this.room.state;
    return !this.#sameRoom && (match !== undefined || (roster?.members.length ?? 0) > 1);
  }

  get #copy() {
    const { roster, match, seenAt, chat } = this.room.state;
    return { roster, log: match && logOf(match), seenAt, lastChat: chat.at(-1)?.id };
  }
}

const logOf = (match: Match): Join['log'] => ({
  header: match.header,
  length: match.length,
  seal: match.seal,
  plays: match.last.plays,
  last: progressOf(match)[0],
});
