import { isEqual, unlessSame } from '../common/equal.js';
import { load } from '../common/loader.js';
import { Emitter } from '../common/emitter.js';
import { Refused } from '../match/intents.js';
import type { SeatChange } from '../match/local-table.js';
import type { Match } from '../match/match.js';
import { recordFile, type RecordFile } from '../match/record.js';
import type { Play, Table } from '../match/table.js';
import { autoRollIn } from '../storage/assists.js';
import { Autopilot } from './autopilot.js';
import { isSameTable, type GameConfig, type Wanted } from './config.js';
import type { Device, Display } from './device.js';
import { LocalSession } from './local-session.js';
import { Playback } from './playback.js';
import { playersAt } from './players.js';
import type { RoomSession } from './room-session.js';
import type { Refusal, Snapshot, Step } from './snapshot.js';

/** For a game that nobody draws: its computers still move at a pace that others can follow. */
const NO_DISPLAY: Display = {
  tempo: 1,
  timing: () => ({ tumble: 0, settle: 0 }),
  pause: () => 1500,
  drawn: () => Promise.resolve(),
};

/** A game as one device plays it, here or in a room, computers included. Actions fail with `Refused`. */
export class GameClient {
  /** Fires after a change, never from within a call. It gives the step, if play just reached one. */
  readonly changed = new Emitter<Step | undefined>();
  #display = NO_DISPLAY;
  #config: Wanted;
  #session?: LocalSession | RoomSession;
  /** Set while a saved match or the rooms' code is being fetched. */
  #opening?: Promise<void>;
  /** The latest such fetch, which is tried again after `#opening` has ended in failure. */
  #loading?: object;
  #closed = false;
  #running?: { table: Table; playback: Playback; autopilot: Autopilot };
  #snapshot?: Snapshot;
  /** The latest match of any table, and the record of the last one that was cut short. */
  #match?: Match;
  #unfinished?: () => RecordFile;
  #stale = true;
  #queued = false;

  constructor(private readonly device: Device) {}

  /** Made when it is first asked for after a change. Parts that have not changed keep their identity. */
  get snapshot(): Snapshot {
    if (this.#stale || !this.#snapshot) this.#snapshot = this.#takeSnapshot(this.#snapshot);
    this.#stale = false;
    return this.#snapshot;
  }

  get table(): Table | undefined {
    return this.#session?.table;
  }

  /** What a room's screens can ask for. */
  get room():
    Pick<RoomSession, 'ask' | 'join' | 'retry' | 'leave' | 'rename' | 'signOut'> | undefined {
    return this.#room;
  }

  /** Goes to the table that `config` names, or to none. Where that is the present one, takes its news. */
  open(config: Wanted): void {
    const same = isSameTable(config, this.#config);
    const earlier = this.#session;
    this.#config = config;
    if (same && !this.#closed) {
      if (config && 'code' in config) this.#room?.update(config);
      else if (config) this.#local?.update(config);
    } else {
      this.close();
      this.#closed = false;
      this.#session = this.#running = undefined;
      if (config)
        this.#begin(config, same && earlier instanceof LocalSession ? earlier : undefined);
    }
    this.#invalidate();
  }

  show(display: Display): void {
    this.#display = display;
    this.#invalidate();
  }

  /** Begins a match: a room's first, or a rematch. */
  async start(): Promise<void> {
    if (this.#opening) await this.#opening;
    if (this.#closed || !this.#session?.table) throw new Refused('not-playing');
    if (this.#config?.managed) throw new Refused('not-host');
    await this.#session.start();
    await this.#display.drawn();
  }

  /** Rolls, or makes a named move, for the seat on turn. Resolves when the result is drawn. */
  async play(move: Play): Promise<void> {
    if (this.#opening) await this.#opening;
    const refusal = this.#refusal(move);
    if (refusal) throw new Refused(refusal);
    this.#stale = true;
    return this.#running?.playback.play(move);
  }

  /** Makes one of the host's calls. */
  async call(call: string, value?: number): Promise<void> {
    await this.#running?.table.call(call, { value });
  }

  /** Seats a latecomer at a table on this device, and answers with their seat. */
  addSeat(name: string): number {
    if (!this.#local) throw new Refused('not-playing');
    return this.#local.table.addSeat({ name });
  }

  /** Renames, passes over or removes a seat of a table on this device. */
  changeSeat(seat: number, change: SeatChange): void {
    if (!this.#local) throw new Refused('not-playing');
    this.#local.changeSeat(seat, change);
  }

  /** Begins a new match on this device by the same rules, with these people in place of all others. */
  startWith(names: readonly string[]): void {
    if (!this.#local) throw new Refused('not-playing');
    this.#local.startWith(names);
  }

  /** Turns an aid on or off: for this device, or as a room's host for everyone. */
  setAid(aid: string, on: boolean): void {
    const others = this.#session?.aids.filter((other) => other !== aid) ?? [];
    this.#session?.setAids(on ? [...others, aid] : others);
  }

  setAutoRoll(on: boolean): void {
    if (this.#running) this.#running.autopilot.autoRoll = on;
    this.#local?.setAutoRoll(on);
    this.#roomAutoRoll?.write(on);
    this.#invalidate();
  }

  /** The match, as far as it has been shown. */
  record(): RecordFile {
    const { match, index } = this.#running?.playback ?? {};
    if (!match) throw new Refused('not-playing');
    return recordFile(match, index);
  }

  /** Frees everything, and keeps a room's seat. A local match carries on if it is opened again. */
  close(how: 'close' | 'stepAway' = 'close'): void {
    this.#closed = this.#stale = true;
    this.#opening = undefined;
    this.#loading = undefined;
    this.#stop();
    this.#local?.close();
    this.#room?.close(how);
  }

  get #local(): LocalSession | undefined {
    return this.#session instanceof LocalSession ? this.#session : undefined;
  }

  get #room(): RoomSession | undefined {
    return this.#session instanceof LocalSession ? undefined : this.#session;
  }

  get #roomAutoRoll() {
    return this.#config && 'code' in this.#config ? autoRollIn(this.#config.code) : undefined;
  }

  /** Why a person on this device cannot play now, going by what the screen shows. */
  #refusal(play?: Play): Refusal | undefined {
    const { table, playback } = this.#running ?? {};
    const step = playback?.step;
    if (this.#closed || !step || !table) return 'not-playing';
    return (
      table.refusalAt(step, play) ??
      (playback?.current && !step.standing.quick ? undefined : 'stale')
    );
  }

  #begin(config: GameConfig, earlier: LocalSession | undefined): void {
    const { device } = this;
    const { clock } = device;
    if ('code' in config) {
      this.#await(config, async () => {
        const { RoomSession } = await import('./room-session.js');
        // Whoever draws us may be about to give the reader's name.
        await this.#display.drawn();
        return (latest) => new RoomSession(device, latest);
      });
    } else if (typeof config.save === 'string') {
      const slot = `${config.plan.game.id}:${config.save}`;
      this.#await(config, async () => {
        const save = await (await import('../storage/save.js')).openSave(clock, slot);
        return (latest) => new LocalSession(clock, latest, save);
      });
    } else this.#adopt(new LocalSession(clock, config, config.save, earlier));
  }

  #await<Config extends GameConfig>(
    config: Config,
    fetch: () => Promise<(latest: Config) => LocalSession | RoomSession>,
  ): void {
    const loading = (this.#loading = {});
    this.#opening = new Promise((resolve) => {
      const wanted = () => this.#loading === loading;
      const finish = () => {
        if (wanted()) this.#opening = undefined;
        resolve();
      };
      void load(this.device.clock, fetch, { wanted, failed: finish }).then((create) => {
        finish();
        if (!create || !wanted()) return;
        this.#adopt(create({ ...config, ...this.#config }));
        this.#invalidate();
      });
    });
  }

  #adopt(session: LocalSession | RoomSession): void {
    this.#session = session;
    session.changed.subscribe(() => session === this.#session && this.#invalidate());
  }

  #stop(): void {
    this.#running?.playback.close();
    this.#running?.autopilot.rest();
  }

  #run(table: Table) {
    const { device } = this;
    const autopilot = new Autopilot(table, device.clock, () => this.#display);
    autopilot.autoRoll = this.#local?.autoRoll ?? this.#roomAutoRoll?.read() ?? false;
    const playback: Playback = new Playback(table, device.clock, {
      timing: (next) => this.#display.timing(next),
      hidden: () => device.hidden,
      tempo: () => this.#display.tempo,
      show: (played) => {
        if (!playback.current) autopilot.rest();
        this.#stale = true;
        this.changed.emit(played);
      },
      drawn: () => this.#display.drawn(),
      idle: () => autopilot.wake(),
    });
    return { table, playback, autopilot };
  }

  /** Notes a change. Listeners hear of it in a microtask, together with any that follow at once. */
  #invalidate(): void {
    this.#stale = true;
    if (this.#closed) return;
    const table = this.#session?.table;
    if (table?.match) this.#trackMatch(table.match);
    if (table !== this.#running?.table) {
      this.#stop();
      this.#running = table && this.#run(table);
    }
    if (this.#running) return this.#running.playback.refresh();
    if (this.#queued) return;
    this.#queued = true;
    queueMicrotask(() => {
      this.#queued = false;
      this.changed.emit(undefined);
    });
  }

  #trackMatch(match: Match): void {
    const old = this.#match;
    this.#match = match;
    if (old && old.header.id !== match.header.id && old.last.plays > 0 && !old.finished)
      this.#unfinished = () => recordFile(old);
  }

  #takeSnapshot(before: Snapshot | undefined): Snapshot {
    const session = this.#session;
    const { table, playback, autopilot } = this.#running ?? {};
    const { match, step } = playback ?? {};
    const room = this.#room?.snapshot;
    const status =
      (room ?? this.#local)?.status ??
      (this.#opening || this.#config === null ? 'connecting' : 'failed');
    const managed = this.#config?.managed ?? false;
    const hasControls = table?.hasControls ?? false;
    const { tempo, messages } = this.#display;
    const seated = table ? playersAt(table, step, room, messages, this.#local?.firstName) : [];
    const players = before && isEqual(seated, before.players) ? before.players : seated;
    const shown = table &&
      playback &&
      autopilot &&
      session &&
      match &&
      step && {
        header: match.header,
        rules: match.header.rules,
        step,
        steps: match.steps,
        motion: playback.motion,
        duration: playback.duration,
        dice: playback.dice,
        fresh: playback.fresh,
        tempo,
        players,
        hasControls,
        realDice: match.realDice,
        forfeits: match.last.standing.forfeits ?? false,
        canAct: !this.#refusal(),
        canMove:
          step.standing.deciding?.some((seat) => !this.#refusal({ move: '', seat })) ?? false,
        canCall: hasControls && table.live && !(managed && room),
        bigScreen: room?.options.screen ?? false,
        aids: session.aids,
        autoRoll: autopilot.autoRoll,
      };
    const over = step?.standing.winners && (status === 'playing' || status === 'paused');
    return unlessSame(
      {
        status: over ? 'finished' : status,
        managed,
        hasControls,
        players,
        storageFault: this.#local?.storageFault,
        shown: shown && unlessSame(shown, before?.shown),
        unfinished: this.#unfinished,
        room,
      },
      before,
    );
  }
}
