import * as v from 'valibot';
import { after } from '../../../common/clock.js';
import { isEqual } from '../../../common/equal.js';
import { Emitter } from '../../../common/emitter.js';
import type { Seat } from '../../../match/entries.js';
import type { Room } from '../../../room/room.js';
import type { Roster } from '../../../room/roster.js';
import type { RoomState } from '../../../room/state.js';
import { FINAL } from './code.js';
import type { LinkOptions } from './link.js';
import { settingsFor, type Plan } from './plan.js';
import { dueCall, Reporter, type Reported } from './reporter.js';
import { signedSchema } from './signed.js';
import { standingsSchema } from './standings.js';

export interface PartyRoomOptions extends LinkOptions {
  table: number;
  /** How many entries this device has shown, so that the stage gives no throw away. */
  shown?: () => number | undefined;
}

/**
 * Makes a room one table of a party. Whichever device hosts it reports to the organiser, does as
 * the organiser says, and posts the party's news for the others.
 */
export class PartyRoom {
  readonly changed = new Emitter();
  /** Set while this device hosts. */
  reporter?: Reporter;
  #read: RoomState['posts'] = {};
  #cancel?: () => void;
  readonly #unsubscribe: (() => void)[];

  constructor(
    readonly room: Room,
    private readonly options: PartyRoomOptions,
  ) {
    const signals = [room.changed, options.news.changed];
    this.#unsubscribe = signals.map((signal) => signal.subscribe(() => this.update()));
    this.update();
  }

  update(): void {
    const { hosting, posts } = this.room.state;
    const { news, clock } = this.options;
    const read = this.#read;
    this.#read = posts;
    if (!hosting) {
      this.reporter?.close();
      this.reporter = undefined;
      const { plan, standings } = posts;
      if (plan !== read.plan && v.is(signedSchema, plan?.value)) news.takePlan(plan.value, 'copy');
      if (standings !== read.standings && v.is(standingsSchema, standings?.value))
        news.takeStandings(standings.value);
      return;
    }
    this.reporter ??= new Reporter(
      this.options,
      () => this.#reported(),
      () => {
        this.update();
        this.changed.emit();
      },
    );
    this.reporter.update();
    // The room may be in the middle of a change, so it is asked for nothing until that is over.
    this.#cancel ??= after(clock, 0, () => {
      this.#cancel = undefined;
      this.#obey();
    });
  }

  close(): void {
    for (const unsubscribe of this.#unsubscribe) unsubscribe();
    this.#cancel?.();
    this.reporter?.close();
  }

  #reported(): Reported {
    const { roster, match, attendance, connection } = this.room.state;
    const { live } = this.room;
    const present = [...attendance.here, ...attendance.weak];
    const seats = (match?.last.seats ?? roster?.seats ?? []).filter(({ left }) => !left);
    const report = {
      term: roster?.term ?? 0,
      bowl: false,
      lobby: live && !match,
      paused: connection.state === 'paused',
      seats: seats.map(({ name, member }) => ({
        name,
        member,
        here: !member || present.includes(member),
      })),
      standing: (roster?.members ?? [])
        .filter(({ id, screen }) => !screen && present.includes(id))
        .filter(({ id }) => !seats.some(({ member }) => member === id))
        .map(({ id, name }) => ({ name, member: id })),
    };
    // In a pause, this copy may yet give way to another.
    return { report, match: live ? match : undefined, length: this.options.shown?.() };
  }

  #obey(): void {
    const { room, options } = this;
    const { signed, plan, standings } = options.news;
    const { roster, match, hosting } = room.state;
    if (!hosting || !roster || !plan) return;
    room.post('plan', signed);
    if (standings) room.post('standings', standings);
    if (!room.live) return;
    if (!match) return this.#prepare(plan, roster);
    if (plan.dropped.includes(match.header.id)) return room.direct({ type: 'to-lobby' });
    const call = match.last.rolling ? undefined : dueCall(plan, match);
    if (call) room.direct({ type: 'call', match: match.header.id, ...call });
  }

  #prepare(plan: Plan, roster: Roster): void {
    const { room } = this;
    const { table } = this.options;
    // As they come out of a message, with no field that is undefined.
    const settings: unknown = JSON.parse(JSON.stringify(settingsFor(plan, table)));
    const wanted = table === FINAL ? plan.finalists.length : plan.seats;
    const capacity = Math.max(wanted, roster.seats.length, 1);
    if (!isEqual(settings, roster.settings) || capacity !== roster.capacity)
      room.direct({ type: 'setup', changes: { settings, capacity } });
    if (this.reporter?.startDue)
      room.direct({ type: 'start', seats: table === FINAL ? this.#finalSeats(plan) : undefined });
  }

  /** The computer throws for a finalist who is missing, until they come. */
  #finalSeats({ finalists }: Plan): Seat[] {
    const { here } = this.room.state.attendance;
    return finalists.map(({ name, member }) =>
      member && here.includes(member) ? { name, member } : { name, member, level: 'normal' },
    );
  }
}
