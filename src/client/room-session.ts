import { createActor } from 'xstate';
import { isEqual, unlessSame } from '../common/equal.js';
import { Emitter } from '../common/emitter.js';
import { load, preload } from '../common/loader.js';
import { refusalOf, Refused } from '../match/intents.js';
import type { Table } from '../match/table.js';
import { brokerOf, mayRelay } from '../net/route.js';
import type { Room } from '../room/room.js';
import { firstState, type RoomState } from '../room/state.js';
import type { Connection } from '../room/types.js';
import { membershipCell, type Membership } from '../storage/rooms.js';
import type { RoomConfig } from './config.js';
import type { Device } from './device.js';
import { loadRoom, preloadHost, prepare, type Joined } from './enter-room.js';
import { finishExits, notifyExit } from './exit.js';
import { adopt, isTabs, named, returning } from './membership.js';
import { sessionMachine, type Ending } from './session-machine.js';
import type { Obstacle, Refusal, RoomSnapshot, Status } from './snapshot.js';

/** What a screen may ask of a room. */
export type RoomRequests = Omit<
  Room,
  | Exclude<keyof Table, 'start' | 'call'>
  | Ending
  | 'leave'
  | 'rename'
  | 'setHidden'
  | 'state'
  | 'copy'
  | 'direct'
  | 'post'
  | 'refused'
>;

/** A reader's time in a room: who they are there, their connection, and its saving. */
export class RoomSession {
  readonly changed = new Emitter();
  #config: RoomConfig;
  #membership?: Membership;
  /** Unset until the reader has a name and the code is loaded. Trying again replaces it. */
  #joined?: Joined;
  #assumed = false;
  /** Set from a change of the rules until this device, as the host, has made it. */
  #setupDue = false;
  #snapshot?: RoomSnapshot;
  readonly #actor;
  readonly #unwatch: () => void;

  constructor(
    private readonly device: Device,
    config: RoomConfig,
  ) {
    this.#config = config;
    this.#actor = createActor(sessionMachine, {
      clock: device.clock,
      input: {
        connect: (wanted) => this.#connect(wanted),
        save: () => this.#save(),
        loadHost: preloadHost,
        disconnect: (how) => this.#disconnect(how),
      },
    }).start();
    let before = this.#actor.getSnapshot();
    this.#actor.subscribe((session) => {
      // The regular save changes nothing that a screen shows.
      const same = session.context === before.context && isEqual(session.value, before.value);
      before = session;
      if (!same) this.changed.emit();
    });
    this.#unwatch = device.watch({
      change: () => {
        // A hidden page may be ended with no further word.
        this.#save();
        this.table?.setHidden(device.hidden);
        this.changed.emit();
      },
      unload: () => this.#end('close'),
      restore: () => this.retry(),
    });
    this.#enter();
    finishExits(device);
  }

  get table(): Room | undefined {
    return this.#joined?.room;
  }

  get aids(): readonly string[] {
    return this.table?.state.roster?.aids ?? NO_AIDS;
  }

  /** The same object for as long as nothing in it changes. */
  get snapshot(): RoomSnapshot {
    const before = this.#snapshot;
    const session = this.#actor.getSnapshot();
    const admitted = session.matches({ room: { open: 'admitted' } });
    const { match, seenAt, ...state } = this.table?.state ?? NOT_JOINED;
    const { connection } = state;
    const obstacle = this.#obstacle(connection);
    const catchingUp = connection.state === 'connecting' && !connection.trouble;
    const summary = match && {
      id: match.header.id,
      game: match.game,
      seats: match.last.seats,
      finished: match.finished,
      realDice: match.realDice,
      forfeits: match.last.standing.forfeits ?? false,
    };
    return (this.#snapshot = unlessSame(
      {
        ...state,
        options: this.#config,
        name: this.#membership?.name,
        assumed: this.#assumed,
        screenPass: this.table?.screenPass,
        attempt: session.context.attempt,
        inside: isIn(connection) || (catchingUp && admitted),
        live: connection.state === 'open',
        status: statusOf(connection, obstacle, match !== undefined),
        obstacle,
        storageFault: this.#joined?.save.fault,
        refusal: session.context.refusal,
        match: summary && unlessSame(summary, before?.match),
      },
      before,
    ));
  }

  /** Joins under a name that the reader gave: as another player, where they had one already. */
  join(name: string): void {
    this.#assumed = false;
    this.#open(named(this.#config, name, this.#membership));
  }

  /** Asks for a name again, for another person at this device. The last one keeps their seat. */
  signOut(): void {
    this.#end('stepAway');
    this.#membership = undefined;
    this.changed.emit();
  }

  rename(name: string): void {
    const joined = this.#joined;
    if (!joined || !this.ask(() => joined.room.rename(name))) return;
    this.#membership = joined.save.change({ name: joined.room.state.profile.name });
    adopt(this.#config, this.#membership);
  }

  retry(): void {
    if (this.#membership) this.#open(this.#membership);
  }

  /** Asks something of the room, and shows a refusal. Answers whether there was none at once. */
  ask(request: (room: RoomRequests) => unknown): boolean {
    const refuse = (error: unknown) => this.#refuse(refusalOf(error));
    try {
      if (!this.table) throw new Refused('not-playing');
      Promise.resolve(request(this.table)).catch(refuse);
      return true;
    } catch (error) {
      refuse(error);
      return false;
    }
  }

  start(): Promise<void> | undefined {
    return this.table?.start();
  }

  setAids(aids: readonly string[]): void {
    this.table?.setup({ aids: [...aids] });
  }

  /** A host's new rules apply to the next match. */
  update(config: RoomConfig): void {
    const before = this.#config;
    if (isEqual(config, before)) return;
    const { name, setup } = (this.#config = config);
    this.#setupDue ||= !isEqual(setup, before.setup);
    if (name && name !== before.name && name !== this.#membership?.name) {
      if (this.snapshot.inside) this.rename(name);
      else this.#enter();
    }
    this.#applySetup();
    this.changed.emit();
  }

  /** Ends as a reload does, or with `stepAway` hands hosting over at once. The seat is kept. */
  close(how: Ending = 'close'): void {
    this.#unwatch();
    this.#end(how);
  }

  /** Leaves for good, also after `close`. The room is told as soon as it has a host. */
  leave(): void {
    const exiting = this.#config.route;
    const joined = this.snapshot.inside ? this.#joined : undefined;
    if (joined) {
      this.#save();
      this.#joined = this.#membership = undefined;
      joined.save.change({ exiting });
      notifyExit(this.device, joined);
    }
    this.#end('close');
    if (this.#membership) membershipCell(this.#membership).write({ ...this.#membership, exiting });
    finishExits(this.device);
    this.signOut();
  }

  #obstacle(connection: Connection): Obstacle | undefined {
    const { hasWebRtc, online } = this.device;
    if (!hasWebRtc && !mayRelay(this.#config.route)) return 'no-webrtc';
    if (connection.state === 'failed') return connection.failure;
    if (connection.state !== 'connecting') return undefined;
    return connection.trouble === 'broker' && !online ? 'offline' : connection.trouble;
  }

  #enter(): void {
    const config = this.#config;
    const name = config.name ?? config.nickname;
    const known = returning(config);
    const membership = known ?? (name ? named(config, name) : undefined);
    this.#assumed = known !== undefined && !name && !isTabs(config, known);
    if (membership) this.#open({ ...membership, invited: membership.invited && config.invited });
    // The code is fetched while the reader types their name.
    else void preload(() => loadRoom(this.device));
  }

  #open(wanted: Membership): void {
    const again = wanted === this.#membership;
    this.#end('close');
    if (!again) this.#membership = wanted;
    adopt(this.#config, wanted);
    // A newcomer's link cannot make them the host, so for them its code can follow.
    if (!wanted.invited || wanted.copy) preloadHost();
    this.#actor.send({ type: 'open' });
  }

  #end(how: Ending): void {
    this.#actor.send({ type: 'end', how });
  }

  async #connect(wanted: () => boolean): Promise<void> {
    const { device } = this;
    const membership = this.#membership;
    if (!membership) return;
    const enter = await load(device.clock, () => prepare(device, membership), { wanted });
    if (enter && wanted()) this.#follow(enter(this.#config.route, roomOptions(this.#config)));
  }

  #follow(joined: Joined): void {
    const { room, save } = (this.#joined = joined);
    let before: RoomState | undefined;
    room.changed.subscribe(() => {
      if (room !== this.table) return;
      const { roster, connection } = room.state;
      if (roster !== before?.roster || connection !== before?.connection)
        this.#actor.send({ type: isIn(connection) ? 'inside' : 'outside' });
      before = room.state;
      if (this.#setupDue) queueMicrotask(() => this.#applySetup());
      this.changed.emit();
    });
    room.refused.subscribe((refusal) => this.#refuse(refusal));
    save.matches.changed.subscribe(() => this.changed.emit());
    this.changed.emit();
  }

  #disconnect(how: Ending): void {
    const joined = this.#joined;
    if (!joined) return;
    this.#save();
    this.#joined = undefined;
    joined.room[how]();
    void joined.save.matches.close();
    this.#membership = joined.save.membership;
  }

  /** Only while we are in: a tab whose seat has moved must not overwrite the new tab's copy. */
  #save(): void {
    const { room, save } = this.#joined ?? {};
    if (!room || !save || !isIn(room.state.connection)) return;
    save.remember(room.copy());
    if (!save.membership.broker) save.change({ broker: brokerOf(this.#config.route) });
  }

  #applySetup(): void {
    if (!this.#setupDue || !this.table?.hasControls || !this.table.live) return;
    this.#setupDue = false;
    this.ask((room) => room.setup(this.#config.setup));
  }

  #refuse(refusal: Refusal): void {
    this.#actor.send({ type: 'refused', refusal });
  }
}

const roomOptions = ({ setup, grows, only, guest, pass, gated, managed }: RoomConfig) => ({
  setup,
  grows,
  only,
  guest,
  pass,
  gated,
  managed,
});

const NOT_JOINED = firstState('', { name: '', hidden: false });
const NO_AIDS: string[] = [];

function statusOf({ state }: Connection, obstacle: Obstacle | undefined, begun: boolean): Status {
  if (obstacle && obstacle !== 'not-open') return 'failed';
  if (state === 'open') return begun ? 'playing' : 'lobby';
  return state === 'paused' ? 'paused' : 'connecting';
}

const isIn = ({ state }: Connection) => state === 'open' || state === 'paused';
