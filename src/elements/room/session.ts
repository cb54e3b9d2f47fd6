import { html, type TemplateResult } from 'lit';
import type { Room } from '../../room/room.js';
import { hasWebRtc, type Route } from '../../room/route.js';
import type { RoomOptions } from '../../room/types.js';
import type { StorageFault } from '../../storage/cell.js';
import { membershipCell, type Membership } from '../../storage/rooms.js';
import { after } from '../../table/clock.js';
import { Refused, type Refusal } from '../../table/intents.js';
import { Signal } from '../../table/signal.js';
import { clock } from '../base/clock.js';
import type { Player } from '../game/scene.js';
import type { Language } from '../locales/language.js';
import './banner/banner.js';
import { adopt, named, returning } from './membership.js';
import { errorsOf, type Obstacle } from './obstacles.js';
import './stage/stage.js';
import { Stay } from './stay.js';
import './tools/tools.js';
import { roomWords } from './words/index.js';

export interface SessionOptions extends Pick<RoomOptions, 'code' | 'invited' | 'setup' | 'only'> {
  /** Joins at once as the member of this name. With none, a stranger is asked for one. */
  name?: string;
  /** Saves asking a stranger, but gives way to the name that a returning member had. */
  nickname?: string;
  screen?: boolean;
  /** The level first offered for a computer seat. */
  level?: string;
  route: Route;
  inviteUrl?: string;
  noChat?: boolean;
}

export interface SessionError {
  code: string;
  message: (language: Language) => Promise<string>;
}

const REFUSAL_MS = 5000;

/** How long Exit tries to tell a room that we had stepped away from. */
const FAREWELL_MS = 10_000;

/** A reader's visit to a room: who they are there, their connection, and the screens about it. */
export class RoomSession {
  readonly changed = new Signal();
  readonly errors = new Signal<SessionError>();
  /** Kept here, since a switch of game replaces the elements: the chat's state, dismissed notices. */
  readonly chat = { open: false, draft: '', seen: 0 };
  readonly dismissed = new Set<string>();
  #options: SessionOptions;
  #membership?: Membership;
  #stay?: Stay;
  #opening?: Promise<unknown>;
  #notLoaded = false;
  /** Set from a change of the rules until this device, as the host, has made it. */
  #setupDue = false;
  #refusal?: Refusal;
  #cancelRefusal?: () => void;
  readonly #reported = new Set<string>();
  readonly #listening = new AbortController();

  constructor(options: SessionOptions) {
    this.#options = options;
    const { signal } = this.#listening;
    addEventListener('pagehide', () => this.#end('close'), { signal });
    addEventListener('pageshow', ({ persisted }) => persisted && this.retry(), { signal });
    for (const type of ['online', 'offline']) addEventListener(type, this.#onChange, { signal });
    this.#enter();
    // A guest needs neither. Whoever does gets them while connecting, and can play without.
    if (options.screen) import('./aside.js').catch(() => undefined);
    else if (!options.invited) import('./invitation/invitation.js').catch(() => undefined);
    // Some obstacles are there from the start, and nobody is listening yet.
    queueMicrotask(this.#onChange);
  }

  get options(): SessionOptions {
    return this.#options;
  }

  /** Undefined until the reader has a name and PeerJS is loaded. Trying again replaces it. */
  get room(): Room | undefined {
    return this.#stay?.room;
  }

  /** Undefined while the reader is asked for one. */
  get name(): string | undefined {
    return this.#membership?.name;
  }

  get screen(): boolean {
    return this.#options.screen ?? false;
  }

  /** A room that cannot be reached has `failed`, though it keeps trying and may yet open. */
  get status(): 'connecting' | 'lobby' | 'playing' | 'paused' | 'failed' {
    const { room, obstacle } = this;
    const state = room?.connection.state;
    if (obstacle && obstacle !== 'not-open') return 'failed';
    if (state === 'open') return room?.match ? 'playing' : 'lobby';
    return state === 'paused' ? state : 'connecting';
  }

  /** Whether the reader is in the room, if only catching up with it for a moment. */
  get inside(): boolean {
    return this.#stay?.inside ?? false;
  }

  /** What keeps the reader out of the room. */
  get obstacle(): Obstacle | undefined {
    const connection = this.room?.connection;
    if (!hasWebRtc()) return 'no-webrtc';
    if (this.#notLoaded) return navigator.onLine ? 'not-loaded' : 'offline';
    if (connection?.state === 'failed') return connection.failure;
    if (connection?.state !== 'connecting') return undefined;
    return connection.trouble === 'broker' && !navigator.onLine ? 'offline' : connection.trouble;
  }

  get storageFault(): StorageFault | undefined {
    return this.#stay?.save.fault;
  }

  /** Why the reader's last request was turned down, for a few seconds. */
  get refusal(): Refusal | undefined {
    return this.#refusal;
  }

  /** What takes the board's place, or undefined while there is a match to show. */
  stage(): TemplateResult | undefined {
    if (this.inside && this.room?.match) return undefined;
    return html`<dicebowl-room-stage .session=${this}></dicebowl-room-stage>`;
  }

  tools(): TemplateResult {
    return html`<dicebowl-room-tools .session=${this}></dicebowl-room-tools>`;
  }

  banner(): TemplateResult {
    return html`<dicebowl-room-banner .session=${this}></dicebowl-room-banner>`;
  }

  /** What stands beside the board on a big screen. */
  aside(players: readonly Player[] = []): TemplateResult | undefined {
    if (!this.screen || this.stage()) return undefined;
    return html`<dicebowl-room-aside .session=${this} .players=${players}></dicebowl-room-aside>`;
  }

  /** Joins under a name that the reader gave: as another player, where they had one already. */
  join(name: string): void {
    this.#open(named(this.#options, name, this.#membership));
  }

  retry(): void {
    if (this.#membership) this.#open(this.#membership);
  }

  /** Asks something of the room, and shows a refusal. Answers whether there was none at once. */
  ask(request: (room: Room) => unknown): boolean {
    const refuse = (error: unknown) => {
      if (!(error instanceof Refused)) throw error;
      this.#refuse(error.code);
    };
    try {
      if (!this.room) throw new Refused('not-playing');
      Promise.resolve(request(this.room)).catch(refuse);
      return true;
    } catch (error) {
      refuse(error);
      return false;
    }
  }

  /** Takes in changed attributes. A host's new rules apply to the next match. */
  update(changes: Partial<Omit<SessionOptions, 'code' | 'route'>>): void {
    const before = this.#options;
    const { name, setup } = (this.#options = { ...before, ...changes });
    this.#setupDue ||= JSON.stringify(setup) !== JSON.stringify(before.setup);
    if (name && name !== before.name && name !== this.name) this.#rename(name);
    this.#applySetup();
    this.changed.emit();
  }

  /** Ends as a reload does, or with `stepAway` hands hosting over at once. The seat is kept. */
  close(how: 'close' | 'stepAway' = 'close'): void {
    this.#listening.abort();
    this.#cancelRefusal?.();
    this.#end(how);
  }

  /** Leaves for good, going back in to say so if need be, and forgets the room. */
  leave(): void {
    const away = this.#listening.signal.aborted;
    const forget = () => this.#membership && membershipCell(this.#membership).clear();
    const finish = () => {
      cancel();
      unsubscribe();
      this.#end('leave');
      this.close();
      forget();
    };
    const cancel = after(clock, FAREWELL_MS, finish);
    const unsubscribe = this.changed.subscribe(() => {
      forget();
      if (this.status !== 'connecting') queueMicrotask(finish);
    });
    if (away && this.#membership?.copy) this.retry();
    else finish();
  }

  #rename(name: string): void {
    const stay = this.#stay;
    if (!stay?.room.live) {
      this.#enter();
    } else if (this.ask((room) => room.rename(name))) {
      this.#membership = stay.save.rename(name);
      adopt(this.#options, this.#membership);
    }
  }

  #enter(): void {
    const options = this.#options;
    const name = options.name ?? options.nickname;
    const membership = returning(options) ?? (name ? named(options, name) : undefined);
    if (membership) this.#open({ ...membership, invited: membership.invited && options.invited });
    else Stay.preload();
  }

  #open(wanted: Membership): void {
    const same = wanted === this.#membership;
    this.#end('close');
    const membership = (same && this.#membership) || wanted;
    this.#membership = membership;
    this.#notLoaded = false;
    this.#reported.clear();
    this.chat.seen = 0;
    adopt(this.#options, membership);
    const opening = Stay.prepare(membership)
      .catch(() => undefined)
      .then((connect) => {
        if (this.#opening !== opening) return;
        const stay = (this.#stay = connect?.(this.#options));
        this.#notLoaded = !stay;
        stay?.room.changed.subscribe(() => stay === this.#stay && this.#onChange());
        stay?.room.refused.subscribe((refusal) => this.#refuse(refusal));
        stay?.save.matches.changed.subscribe(this.#onChange);
        this.#onChange();
      });
    this.#opening = opening;
    this.changed.emit();
  }

  #end(how: Parameters<Stay['end']>[0]): void {
    const stay = this.#stay;
    this.#stay = this.#opening = undefined;
    if (!stay) return;
    stay.end(how);
    this.#membership = stay.save.membership;
  }

  #applySetup(): void {
    if (!this.#setupDue || !this.room?.isHost || !this.room.live) return;
    this.#setupDue = false;
    this.ask((room) => room.setup(this.#options.setup));
  }

  #refuse(refusal: Refusal | undefined): void {
    this.#cancelRefusal?.();
    this.#refusal = refusal;
    if (refusal) this.#cancelRefusal = after(clock, REFUSAL_MS, () => this.#refuse(undefined));
    this.changed.emit();
  }

  readonly #onChange = (): void => {
    if (this.#setupDue) queueMicrotask(() => this.#applySetup());
    this.changed.emit();
    for (const { code, describe } of errorsOf(this)) {
      if (this.#reported.has(code)) continue;
      this.#reported.add(code);
      const message = async (language: Language) => {
        await roomWords.load(language);
        return describe(roomWords.in(language));
      };
      this.errors.emit({ code, message });
    }
  };
}
