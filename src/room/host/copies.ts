import { isEqual } from '../../common/equal.js';
import type { Match } from '../../match/match.js';
import type { RoomContext } from '../context.js';
import type { Attendance, Join } from '../messages.js';
import { covers, leaveBehind, losesMoves, progressOf } from '../progress.js';
import { isGone, memberIn, type Progress, type Roster } from '../roster.js';
import type { GuestChannel } from './guest-connection.js';
import { LogFetch } from './log-fetch.js';
import { mergeRosters } from './merge.js';
import { withMatch } from './setup.js';
import type { Change, Table } from './table.js';

/** A member's match, or with none their lobby. `decided` is when their copy went to it. */
interface Copy {
  member: string;
  match: Match | undefined;
  decided: number;
  seenAt: number;
}

export interface CopiesEvents {
  table(): Table;
  apply(change: Change): void;
  /** Entries that no guest saw made are about to be in the log. */
  rewriting(): void;
}

/** Takes in the copies of the room that members bring, so that nothing which any of them saw is lost. */
export class Copies {
  /** Those who have no more to tell us. It is undefined while no other copy can have gone ahead. */
  #heard?: Set<string>;
  readonly #fetches = new Map<GuestChannel, LogFetch>();
  /** Copies with moves that ours lacks, where ours has moves that they lack. The longest is first. */
  #rivals: Copy[] = [];

  constructor(
    private readonly room: RoomContext,
    private readonly on: CopiesEvents,
  ) {
    if (room.state.roster) this.doubt();
  }

  get pause(): 'recovering' | 'choosing' | undefined {
    if (this.#fetches.size > 0) return 'recovering';
    return this.#rivals.length > 0 ? 'choosing' : undefined;
  }

  /** The two copies between which a choice must be made. */
  get choice(): Attendance['copies'] {
    const { me, state } = this.room;
    const [rival] = this.#rivals;
    return (rival && [{ ...state, member: me }, rival])?.flatMap(({ match, member, seenAt }) =>
      match ? { seal: match.seal, rolls: match.last.rolls, member, seenAt } : [],
    );
  }

  /** Another may have hosted since we last heard from the members. */
  doubt(): void {
    this.#heard = new Set();
  }

  /** Whether a caller's copy counts. One that the room has never seen counts unless it is locked. */
  counts(member: string, { roster: theirs }: Join): boolean {
    const { roster } = this.on.table();
    if (theirs?.id !== roster.id || isGone(roster, member)) return false;
    if (!this.#heard || this.#heard.has(member)) return false;
    return !roster.locked || memberIn(roster, member) !== undefined || isGone(theirs, this.room.me);
  }

  /** Takes in a caller's copy, and then calls `done`. */
  meet(member: string, join: Join, channel: GuestChannel, done: () => void): void {
    const { roster: theirs, log, seenAt } = join;
    if (!theirs) return done();
    const table = this.on.table();
    const before = table.roster;
    const ours = before.sitting < theirs.forgotten ? leaveBehind(before, table.match) : before;
    const roster = mergeRosters({ ...table, roster: ours }, theirs);
    if (!isEqual(roster, before)) this.on.apply({ roster });

    const take = (copy?: Pick<Copy, 'match'>) => {
      this.#heard?.add(member);
      if (copy) this.#rivals.push({ ...copy, member, seenAt, decided: theirs.decided.match });
      this.#settle();
      done();
    };
    if (theirs.sitting < before.forgotten) return take();
    if (!log) return take(theirs.match === null ? { match: undefined } : undefined);
    const known = this.#rivals.some(({ match }) => match?.includes(log));
    if (known || !this.#isAhead(log.header.id, log, theirs.decided.match)) return take();
    const fetch = new LogFetch(channel, log, table.match, () => {
      if (this.#fetches.delete(channel)) take(fetch.match && { match: fetch.match });
    });
    this.#fetches.set(channel, fetch);
    fetch.start();
  }

  /** False where no page was asked for. */
  takePage(channel: GuestChannel, from: number, entries: readonly unknown[]): boolean {
    const fetch = this.#fetches.get(channel);
    fetch?.take(from, entries);
    return fetch !== undefined;
  }

  /** Gives up on callers who have stopped answering, and returns their channels. */
  giveUp(): GuestChannel[] {
    const stalled = [...this.#fetches].flatMap(([channel, fetch]) =>
      fetch.stalled ? channel : [],
    );
    for (const channel of stalled) this.#fetches.delete(channel);
    return stalled;
  }

  /** Plays on with the copy of this seal, and sets the other aside. False where it is neither. */
  choose(seal: string): boolean {
    const { roster, match } = this.on.table();
    const theirs = this.#rivals[0]?.match;
    if (!match || !theirs || (seal !== match.seal && seal !== theirs.seal)) return false;
    const [kept, aside] = seal === match.seal ? [match, theirs] : [theirs, match];
    this.#rivals.shift();
    this.#adopt(leaveBehind(roster, aside, true), kept, {
      aside: aside.last.rolls,
      kept: kept.last.rolls,
    });
    this.#settle();
    return true;
  }

  /** Whether the room has neither played nor knowingly left the moves up to `last`. */
  #isNew(last: Progress | undefined, match: Match | undefined): boolean {
    return !covers([...progressOf(match), ...this.on.table().roster.past], last);
  }

  /** Whether another copy has new moves or, with none, a later match or more of the host's calls. */
  #isAhead(
    id: string | undefined,
    { last, plays }: { last?: Progress; plays: number },
    decided: number,
  ): boolean {
    const { roster, match } = this.on.table();
    const [ours] = progressOf(match);
    if (this.#isNew(last, match)) return true;
    if (id === match?.header.id) return isEqual(last, ours) && plays > (match?.last.plays ?? 0);
    return !this.#isNew(ours, undefined) && decided >= roster.decided.match;
  }

  /** Drops the copies that add nothing, and adopts any to which ours adds nothing. */
  #settle(): void {
    const moves = ({ match }: Copy) => match?.last.moves ?? 0;
    const ahead = ({ match, decided }: Copy) =>
      this.#isAhead(
        match?.header.id,
        { last: progressOf(match)[0], plays: match?.last.plays ?? 0 },
        decided,
      );
    this.#rivals = this.#rivals.filter(ahead).sort((a, b) => moves(b) - moves(a));
    const { roster, match } = this.on.table();
    const [ours] = progressOf(match);
    const winner = this.#rivals.find((rival) => !this.#isNew(ours, rival.match));
    if (!winner) return;
    this.#rivals = this.#rivals.filter((rival) => rival !== winner);
    this.#adopt(roster, winner.match, roster.chosen);
    this.#settle();
  }

  #adopt(roster: Roster, theirs: Match | undefined, chosen: Roster['chosen']): void {
    const { match: ours, now } = this.on.table();
    this.on.rewriting();
    let match = theirs;
    if (ours && theirs?.includes(ours)) {
      match = ours;
      for (const entry of theirs.entries.slice(ours.length)) ours.append(entry);
    } else if (ours && losesMoves(roster, ours, theirs)) {
      this.room.dispatch({ type: 'set-aside', match: ours });
    }
    const same = ours?.header.id === theirs?.header.id;
    this.on.apply({
      match: match ?? null,
      roster: { ...(same ? roster : withMatch(roster, match, now)), chosen },
    });
  }
}
