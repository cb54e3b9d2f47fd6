import { createActor } from 'xstate';
import type { Game } from '../../match/game.js';
import type { Intent } from '../../match/intents.js';
import { Channel, COST } from '../../net/channel.js';
import type { DialFailure, Link } from '../../net/network.js';
import { roomAddress } from '../address.js';
import type { Answer, LoadHost, MakeHost, Role, RoomContext } from '../context.js';
import { hostMessage, PROTOCOL, type GuestMessage, type HostMessage } from '../messages.js';
import type { Request } from '../requests.js';
import { gameOf } from '../state.js';
import { awaitingGame } from './await-game.js';
import { connectionOf } from './connection.js';
import { Follower } from './follower.js';
import { Introduction } from './introduction.js';
import { guestMachine } from './machine.js';
import { SilenceTimer } from './silence.js';
import { Takeover } from './takeover.js';
import { Unanswered } from './unanswered.js';

/** A host that keeps us waiting is called anew after this many seconds without a word. */
const WAITING_TICKS = 10;

/** A term as a guest: runs the guest's machine and speaks for this device to the host. */
export class Guest implements Role {
  readonly #actor;
  readonly #takeover: Takeover;
  readonly #silence: SilenceTimer;
  #channel?: Channel<HostMessage, GuestMessage>;
  /** Set once the host on the present channel has sent its challenge. */
  #introduction?: Introduction;
  /** Set once the host on the present channel has let us in. */
  #follower?: Follower;
  readonly #unanswered = new Unanswered();
  #makeHost?: MakeHost;

  constructor(
    private readonly room: RoomContext,
    private readonly loadHost: LoadHost,
    claimIn?: number | 'when-shown',
  ) {
    const { clock } = room.options;
    this.#takeover = new Takeover(room, claimIn);
    this.#silence = new SilenceTimer(clock, () => this.#lose('silent'));
    this.#actor = createActor(guestMachine, {
      clock,
      input: {
        dial: (patience) => this.#dial(patience),
        claim: () => this.#claim(),
        release: () => room.address.release(),
        claimIn: () => this.#takeover.claimIn,
      },
    });
  }

  start(): void {
    this.#actor.start();
    this.#actor.subscribe(() => this.#report());
    this.#report();
  }

  held(): void {
    const { room } = this;
    const role = this.#makeHost?.(room, this.#takeover.recovery());
    this.#actor.send({ type: 'held' });
    if (role) room.end({ as: 'host', role });
  }

  lost(reason: 'taken' | 'broker'): void {
    this.#actor.send({ type: 'denied', reason });
    if (reason !== 'taken' || this.#takeover.tokens.length === 0) return;
    this.#takeover.outlived();
    this.#actor.send({ type: 'rescheduled' });
  }

  /** A call that was answered just as our own term as host ended. */
  link(link: Link): void {
    link.close();
  }

  submit(intent: Intent, answer: Answer): void {
    this.#channel?.send(this.#unanswered.intent(intent, answer));
  }

  request(request: Request, answer: Answer): void {
    if (!this.#is('following')) return answer('not-playing');
    this.#channel?.send(this.#unanswered.request(request, answer));
  }

  profileChanged(): void {
    this.#channel?.send({ type: 'profile', profile: this.room.state.profile });
    this.#actor.send({ type: 'rescheduled' });
  }

  exit(): void {
    this.#channel?.send({ type: 'exit' });
    this.#actor.send({ type: 'rescheduled' });
  }

  moveHere(): void {
    if (!this.#is('choosing') || !this.#introduction) return;
    this.#introduction.move = true;
    this.#actor.send({ type: 'move' });
    this.#channel?.send(this.#introduction.join);
  }

  close(): void {
    this.#actor.stop();
    // A goodbye frees the host from its lease, which it must not be while we take over.
    if (!this.#is('hosting')) this.#channel?.send({ type: 'goodbye' });
    this.#hangUp();
  }

  #is(value: 'following' | 'seeking' | 'choosing' | 'waiting' | 'hosting'): boolean {
    return this.#actor.getSnapshot().matches(value);
  }

  #report(): void {
    const { room } = this;
    const now = this.#actor.getSnapshot();
    if (now.status !== 'active') return;
    const before = room.state.connection;
    const connection = connectionOf(now, room.state.attendance, this.#follower);
    room.dispatch({ type: 'connection', connection, hosting: false });
    if (room.state.connection === before) return;
    room.trackSeen();
    room.caughtUp();
  }

  #dial(patience: number): () => void {
    const { room } = this;
    const { network, code } = room.options;
    const fail = (trouble: DialFailure) => {
      if (trouble === 'no-webrtc') return room.end({ as: 'failed', failure: trouble });
      if (trouble === 'no-route') room.dispatch({ type: trouble });
      this.#actor.send({ type: 'unanswered', trouble });
    };
    const open = (link: Link) => this.#greet(link);
    this.#takeover.trackAwake();
    return network.dial(roomAddress(code), patience, { open, fail }, room.me);
  }

  #claim(): void {
    const claim = () => this.room.address.claim(this.#takeover.tokens);
    if (this.#makeHost) return claim();
    const wanted = () => {
      const now = this.#actor.getSnapshot();
      return now.status === 'active' && now.matches({ seeking: { address: 'claiming' } });
    };
    this.loadHost((makeHost) => {
      this.#makeHost = makeHost;
      claim();
    }, wanted);
  }

  #hangUp(): void {
    this.#channel?.close();
    this.#silence.stop();
    this.#unanswered.hangUp();
  }

  #greet(link: Link): void {
    // Only one host is ever listened to: a deposed one may still be talking on the old channel.
    this.#hangUp();
    this.#follower = this.#introduction = undefined;
    const { room } = this;
    const { clock, loadGame } = room.options;
    const channel: Channel<HostMessage, GuestMessage> = new Channel(link, hostMessage, clock, {
      heard: () => {
        if (!this.#follower) return;
        this.#silence.heard();
        if (this.#is('seeking')) this.#actor.send({ type: 'heard' });
        room.trackSeen();
      },
      message: awaitingGame(loadGame, (message, game) => {
        if (!channel.open) return;
        if (!this.#handle(link, message, game)) channel.charge(COST.malformed);
        this.#report();
      }),
      tick: () => this.#is('waiting') && channel.quiet >= WAITING_TICKS && this.#lose('closed'),
      abuse: () => room.end({ as: 'failed', failure: 'bad-host' }),
      close: () => this.#lose('closed'),
    });
    this.#channel = channel;
    this.#actor.send({ type: 'linked' });
    channel.send({ type: 'hello', protocol: PROTOCOL });
  }

  #lose(type: 'silent' | 'closed'): void {
    if (this.#is('following')) this.#takeover.hostLost(this.#silence.heardAt);
    if (this.#is('waiting')) this.#takeover.keptOut();
    this.#actor.send({ type });
    if (type === 'closed') this.#hangUp();
  }

  /** False where the message makes no sense now. */
  #handle(link: Link, message: HostMessage, game?: Game): boolean {
    const { room } = this;
    const { roster } = room.state;
    switch (message.type) {
      case 'rejected':
        room.end({ as: 'failed', failure: message.failure });
        return true;
      case 'challenge':
        if (this.#introduction) return false;
        this.#introduction = new Introduction(room, link, message);
        this.#channel?.send(this.#introduction.join);
        return true;
      case 'goodbye':
        if (!message.handOver || this.#is('waiting')) this.#lose('closed');
        else {
          if (roster) this.#takeover.handedOver(message.successor, this.#follower !== undefined);
          this.#actor.send({ type: 'closed' });
          this.#hangUp();
        }
        return true;
      default:
        if (this.#follower) return this.#follow(this.#follower, message, game);
        return this.#introduction !== undefined && this.#answer(this.#introduction, message);
    }
  }

  /** What a host says between its challenge and letting us in. */
  #answer(introduction: Introduction, message: HostMessage): boolean {
    const { room } = this;
    if (introduction.risksSecret) {
      room.end({ as: 'failed', failure: 'unproven' });
      return true;
    }
    switch (message.type) {
      case 'trade':
        introduction.trading = true;
        this.#channel?.send(introduction.join);
        return true;
      case 'duplicate':
      case 'waiting':
        this.#actor.send({ type: message.type });
        return true;
      case 'fetch': {
        const page = introduction.page(message);
        if (!page) return false;
        this.#actor.send({ type: 'asked' });
        this.#channel?.send(page);
        return true;
      }
      case 'roster':
        this.#takeRoster(message);
        return true;
      default:
        return false;
    }
  }

  #takeRoster({ roster, attendance }: Extract<HostMessage, { type: 'roster' }>): void {
    const { room } = this;
    if (room.state.roster?.removed.includes(roster.host)) return this.#lose('closed');
    if (!this.#follower) this.#takeover.tokens = [];
    this.#follower ??= new Follower(room, (reply) => this.#channel?.send(reply));
    this.#follower.takeRoster(roster, attendance);
    room.dispatch({ type: 'route', member: roster.host, works: true });
    this.#silence.heard();
    this.#actor.send({ type: 'admitted' });
    this.#follower.witness();
    this.#checkGame();
  }

  #follow(follower: Follower, message: HostMessage, game?: Game): boolean {
    const { room } = this;
    switch (message.type) {
      case 'roster':
        this.#takeRoster(message);
        return true;
      case 'match': {
        const sensible = follower.open(message, game);
        this.#checkGame();
        return sensible;
      }
      case 'entries':
        return follower.extend(message);
      case 'presence':
        room.dispatch({ type: 'attendance', attendance: message.attendance });
        follower.witness();
        return true;
      case 'deputy':
        this.#takeover.appoint(message.tokens, message.rank);
        return true;
      case 'chat':
      case 'cheer':
      case 'post':
        room.dispatch(message);
        return true;
      case 'refused':
      case 'answer':
        return this.#unanswered.take(message);
      default:
        return false;
    }
  }

  #checkGame(): void {
    const { only } = this.room.options;
    if (only && this.#follower?.current && gameOf(this.room.state) !== only) {
      this.room.end({ as: 'failed', failure: 'other-game' });
    }
  }
}
