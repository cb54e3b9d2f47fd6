import { isEqual } from '../../common/equal.js';
import type { Intent } from '../../match/intents.js';
import type { Link } from '../../net/network.js';
import type { Answer, MakeHost, Recovery, Role, RoomContext } from '../context.js';
import { publicKey } from '../keys.js';
import type { Post } from '../messages.js';
import { covers, progressOf } from '../progress.js';
import type { Directive, Request } from '../requests.js';
import { memberIn, type Roster } from '../roster.js';
import { screenKey, screenPass } from '../passes.js';
import { seatsInPlay } from '../state.js';
import { SILENCE_MS } from '../timing.js';
import { goneAs, isInvited, objection } from './admission.js';
import { admit, comesToLead, receive } from './arrivals.js';
import { attendanceOf } from './attendance.js';
import { Connections } from './connections.js';
import { Copies } from './copies.js';
import { ownedBy } from './decide.js';
import { grant } from './grant.js';
import { Handover } from './handover.js';
import { Lease } from './lease.js';
import { LiveMatch } from './live-match.js';
import { enrol, exit } from './members.js';
import { Pause } from './pause.js';
import { Reload } from './reload.js';
import { Routes } from './routes.js';
import { welcome } from './seats.js';
import { serve } from './serve.js';
import { newRoster } from './setup.js';
import type { Change, Table } from './table.js';
import { Talk } from './talk.js';
import type { Term } from './term.js';

export const makeHost: MakeHost = (room, recovery) => new Host(room, recovery);

/** A term as host: joins its parts, and keeps every guest's copy in step with ours. */
class Host implements Role, Term {
  readonly connections: Connections;
  readonly lease: Lease;
  readonly copies: Copies;
  readonly live: LiveMatch;
  readonly pause: Pause;
  readonly routes: Routes;
  readonly handover: Handover;
  readonly talk: Talk;
  readonly reload: Reload;
  /** Set during an update: whether something has changed again since it began. */
  #again?: boolean;
  closed = false;

  constructor(
    readonly room: RoomContext,
    recovery: Recovery,
  ) {
    const update = () => this.update();
    const table = () => this.table;
    this.connections = new Connections(room, {
      arriving: (join, channel, then) => receive(this, join, channel, then),
      page: (channel, from, entries) => this.copies.takePage(channel, from, entries),
      objection: (join) =>
        objection(table(), room.state.attendance.runner, join, comesToLead(this, join)),
      isInvited: (join, challenge) => isInvited(this.roster, join, challenge),
      admitted: (guest) => admit(this, guest),
      message: (guest, message) => serve(this, guest, message),
      heard: () => this.lease.check(),
      changed: (guest) => {
        if (guest?.channel.open && guest.presence === 'here' && !guest.hidden)
          this.live.back.add(guest.member);
        update();
      },
    });
    this.lease = new Lease(room, {
      guests: () => this.connections.guests,
      changed: update,
      tick: () => this.#tick(),
    });
    this.live = new LiveMatch(room, this.lease, this.connections, table);
    this.copies = new Copies(room, {
      table,
      apply: (change) => this.apply(change),
      rewriting: () => {
        this.live.set(undefined);
        if (!room.state.profile.hidden) this.live.back.add(room.me);
        for (const guest of this.connections.members.values()) {
          guest.restart();
          if (!guest.hidden) this.live.back.add(guest.member);
        }
      },
    });
    this.pause = new Pause(this, recovery);
    this.routes = new Routes(this);
    this.handover = new Handover(this, this.routes);
    this.talk = new Talk(room, this.connections);
    this.reload = new Reload(this);
  }

  start(): void {
    const { room } = this;
    if (!room.state.roster) room.dispatch({ type: 'created', roster: newRoster(room) });
    const roster = this.roster;
    // The roster of a rematch can come, and be saved, a moment before the match itself.
    const [last] = progressOf(room.state.match);
    if (room.state.match?.header.id !== roster.match && covers(roster.past, last))
      room.dispatch({ type: 'match', match: undefined });
    const match = room.state.match?.header.id ?? null;
    this.lease.start();
    this.#enrolSelf({ ...roster, term: roster.term + 1, host: room.me, match });
    this.update();
  }

  held(): void {
    this.lease.check();
    this.lease.confirm();
    this.update();
  }

  lost(reason: 'taken' | 'broker'): void {
    if (reason === 'taken') return this.room.end({ as: 'guest', claimIn: SILENCE_MS });
    this.copies.doubt();
    this.lease.retry();
  }

  link(link: Link): void {
    this.connections.answer(link);
  }

  ringing(caller: string): void {
    this.routes.ringing(caller);
  }

  submit(intent: Intent, answer: Answer): void {
    const open = this.live.act(
      (authority) => (authority.submit(this.room.me, intent, answer), true),
    );
    // A roll or a move stays pending, and is sent again after the pause.
    if (!open && intent.type === 'call') answer('not-playing');
    if (this.handover.wanted) this.update();
  }

  request(request: Request, answer: Answer): void {
    this.lease.check();
    grant(this, this.room.me, request, answer);
  }

  direct(directive: Directive): void {
    this.lease.check();
    grant(this, this.room.me, directive, () => undefined, true);
  }

  post(post: Post): void {
    this.connections.broadcast(post);
    this.room.dispatch(post);
  }

  profileChanged(): void {
    const { room } = this;
    const { profile, attendance, match } = room.state;
    this.lease.check();
    const hiding = profile.hidden && !attendance.hidden.includes(room.me);
    this.#enrolSelf(this.roster);
    // This page may sleep now, and nobody could revoke its address: whoever is back first can have it.
    const unrelieved = this.connections.answering.length === 0 && this.roster.members.length > 1;
    if (hiding && unrelieved && seatsInPlay(match).length > 0)
      this.handover.resign({ as: 'guest', claimIn: 'when-shown' });
    else this.update();
  }

  exit(): void {
    this.lease.check();
    this.apply({ roster: exit(this.roster, this.room.me) });
    this.update();
  }

  close(handOver = false, successor = handOver ? this.handover.next?.member : undefined): void {
    if (this.closed) return;
    this.closed = true;
    this.lease.stop();
    this.pause.close();
    this.reload.end();
    this.live.set(undefined);
    this.room.address.release();
    this.connections.clear({ type: 'goodbye', handOver, successor });
  }

  get roster(): Roster {
    const { roster } = this.room.state;
    if (!roster) throw new Error('A host has a roster');
    return roster;
  }

  get table(): Table {
    const { state, options } = this.room;
    const { present } = this.connections;
    return { roster: this.roster, match: state.match, present, now: options.clock.now() };
  }

  /** Changes the roster or the match here. The next update tells the guests. */
  apply({ roster, seats = [], leaving, match }: Change): void {
    const { room } = this;
    if (match !== undefined) room.dispatch({ type: 'match', match: match ?? undefined });
    if (roster && roster !== room.state.roster) {
      const { attendance } = room.state;
      const present = { here: [room.me, ...this.connections.having('here')] };
      room.dispatch({
        type: 'roster',
        roster: { ...roster, version: roster.version + 1 },
        attendance: { ...attendance, ...present },
      });
    }
    if (seats.length === 0 && !leaving) return;
    this.live.act((authority) => {
      for (const [index, seat] of seats) authority.seat(index, seat);
      if (leaving) authority.leave(leaving.seat, leaving.forfeit);
    });
  }

  /** Brings the authority, the feeds and everyone's view of the room in line with the facts. */
  update(): void {
    if (this.#again !== undefined) {
      this.#again = true;
      return;
    }
    try {
      this.#again = true;
      // Any timer may be the first to run after a sleep.
      this.lease.check();
      while (this.#again && !this.closed) {
        this.#again = false;
        // A copy has come in which we were removed, and we were nobody's host by right.
        if (this.roster.removed.includes(this.room.me))
          return this.handover.resign({ as: 'failed', failure: 'removed' });
        this.pause.review();
        this.#reviewPeople();
        this.#publish();
        this.handover.review();
      }
    } finally {
      this.#again = undefined;
    }
  }

  #reviewPeople(): void {
    for (const { member, channel } of this.connections.guests) {
      const gone = goneAs(this.roster, member);
      if (gone) this.connections.drop(channel, gone);
    }
    this.connections.reviewWaiting();
    const { pause, runner, copies = [] } = attendanceOf(this);
    // With nobody to choose, the longer copy is kept.
    const [longer] = [...copies].sort((a, b) => b.rolls - a.rolls);
    if (longer && !runner && this.copies.choose(longer.seal)) this.#again = true;
    if (pause) return;
    const { present } = this.table;
    for (const member of this.roster.members) {
      if (member.owed && present.includes(member.id))
        this.apply({ roster: welcome(this.table, member) });
    }
    if (runner && present.includes(runner) && !memberIn(this.roster, this.roster.owner))
      this.apply({ roster: ownedBy(this.table, runner) });
  }

  #publish(): void {
    const { room } = this;
    const before = room.state.connection;
    room.dispatch({ type: 'attendance', attendance: attendanceOf(this) });
    const { attendance, match } = room.state;
    for (const guest of this.connections.members.values()) guest.notify(this.roster, attendance);
    const opened = this.live.set(attendance.pause ? undefined : match);
    room.dispatch({
      type: 'connection',
      connection: this.pause.connection(attendance.pause),
      hosting: true,
    });
    this.lease.appoint();
    room.trackSeen();
    if (opened || !isEqual(before, room.state.connection)) room.caughtUp();
  }

  #tick(): void {
    for (const channel of this.copies.giveUp()) this.connections.drop(channel);
    this.room.trackSeen();
    // Paths are told here and not as each changes, since a class that joins changes thirty at once.
    const { relayed = [] } = this.room.state.attendance;
    if (this.handover.wanted || !isEqual(relayed, this.connections.relayed)) this.update();
  }

  #enrolSelf(roster: Roster): void {
    const { me: id, options, state } = this.room;
    const { screen = false, guest, identity } = options;
    const member = { id, name: state.profile.name, screen, guest: guest || undefined };
    const keys = { key: publicKey(identity), screenKey: screenKey(screenPass(identity)) };
    this.apply({ roster: enrol({ ...this.table, roster }, { ...member, ...keys }) });
    if (!state.profile.hidden) this.live.back.add(id);
  }
}
