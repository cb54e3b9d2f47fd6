import * as v from 'valibot';
import { after } from '../../../common/clock.js';
import { isEqual } from '../../../common/equal.js';
import { Emitter } from '../../../common/emitter.js';
import { MAX_SEATS } from '../../../games/bobing/rules/settings.js';
import type { Seat } from '../../../match/entries.js';
import type { Room } from '../../../room/room.js';
import type { Roster } from '../../../room/roster.js';
import type { RoomState } from '../../../room/state.js';
import { FINAL } from './code.js';
import { matchOf } from './games.js';
import type { LinkOptions } from './link.js';
import { bulletinSchema, type TablePlan } from './news.js';
import { dueOrder } from './orders.js';
import { Reporter, type Reported } from './reporter.js';
import { settingsFor } from './setup.js';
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
    const emitters = [room.changed, options.news.changed];
    this.#unsubscribe = emitters.map((emitter) => emitter.subscribe(() => this.update()));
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
      if (plan !== read.plan && v.is(bulletinSchema, plan?.value)) news.takeCopy(plan.value);
      if (standings !== read.standings && v.is(standingsSchema, standings?.value))
        news.take({ standings: standings.value });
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
    const { room, options, reporter } = this;
    const { bulletin, standings } = options.news.heard;
    const { roster, match, hosting } = room.state;
    if (!hosting || !roster || !bulletin) return;
    room.post('plan', bulletin);
    if (standings) room.post('standings', standings);
    if (!room.live) return;
    this.#seatArrivals(bulletin.plan, roster);
    const instruction = reporter?.instruction;
    if (!match) {
      this.#prepare(bulletin.plan, roster);
      const seats = options.table === FINAL ? this.#finalSeats(bulletin.plan) : undefined;
      if (instruction?.type === 'start') room.direct({ type: 'start', seats });
      const resumed = instruction?.type === 'resume' && matchOf(instruction.log);
      if (resumed) room.direct({ type: 'start', resumed });
    } else if (instruction?.type === 'leave' && instruction.match === match.header.id) {
      reporter?.update('all');
      room.direct({ type: 'to-lobby' });
    } else if (instruction?.type === 'play' && instruction.match === match.header.id) {
      const order = match.last.rolling ? undefined : dueOrder(instruction.orders, match);
      if (order) room.direct({ type: 'call', match: match.header.id, ...order });
    }
  }

  /** Whoever the organiser has sent here gets a seat, at a full table too. */
  #seatArrivals({ arrivals }: TablePlan, { members, seats }: Roster): void {
    const { here } = this.room.state.attendance;
    const arrival = members.find(
      ({ id, name }) =>
        here.includes(id) && arrivals.includes(name) && !seats.some((seat) => seat.name === name),
    );
    if (arrival && seats.length < MAX_SEATS && !seats.some(({ member }) => member === arrival.id))
      this.room.direct({ type: 'seat-member', member: arrival.id });
  }

  #prepare(plan: TablePlan, roster: Roster): void {
    const { table } = this.options;
    // As they come out of a message, with no field that is undefined.
    const settings: unknown = JSON.parse(JSON.stringify(settingsFor(plan, table)));
    const wanted = table === FINAL ? plan.finalists.length : plan.seats;
    const capacity = Math.max(wanted, roster.seats.length, 1);
    if (!isEqual(settings, roster.settings) || capacity !== roster.capacity)
      this.room.direct({ type: 'setup', changes: { settings, capacity } });
  }

  /** The computer throws for a finalist who is missing, until they come. */
  #finalSeats({ finalists }: TablePlan): Seat[] {
    const { here } = this.room.state.attendance;
    return finalists.map(({ name, member }) =>
      member && here.includes(member) ? { name, member } : { name, member, level: 'normal' },
    );
  }
}
