import { after } from '../common/clock.js';
import { Emitter } from '../common/emitter.js';
import { faultInName, tidy } from '../common/text.js';
import type { Seat } from '../match/entries.js';
import { Refused, type Intent, type Refusal } from '../match/intents.js';
import type { Match } from '../match/match.js';
import { Table } from '../match/table.js';
import { AddressClaims } from './address.js';
import { ChatOutbox } from './chat-outbox.js';
import type { Answer, Ending, LoadHost, Role, RoomContext } from './context.js';
import { Guest } from './guest/guest.js';
import type { Post, Profile } from './messages.js';
import { needsControls, stepsIn, type Directive, type Request } from './requests.js';
import type { Setup } from './roster.js';
import { screenPass } from './passes.js';
import { firstState, gameOf, reduce, type RoomEvent, type RoomState } from './state.js';
import type { Connection, RoomCopy, RoomOptions } from './types.js';

/** Someone who finds no route calls again sooner than this, unless they are in or have given up. */
const UNREACHED_MS = 25_000;

/** A table that is shared by a code. This device is its host or a guest, as the network decides. */
export class Room extends Table {
  declare readonly options: RoomOptions;
  /** The host's late no to a request of ours. */
  readonly refused = new Emitter<Refusal>();
  readonly screenPass = screenPass(this.options.identity);
  readonly #context: RoomContext;
  readonly #outbox: ChatOutbox;
  #state: RoomState;
  #role?: Role;
  #cancelUnreached?: () => void;

  constructor(
    options: RoomOptions,
    private readonly loadHost: LoadHost,
  ) {
    super(options);
    const { clock, only, copy, hidden = false } = options;
    const state = () => this.#state;
    const fits = !copy || !only || gameOf(copy) === only;
    const profile = { name: checked(options.name), hidden };
    this.#state = firstState(this.me, profile, fits ? copy : undefined);
    this.#context = {
      options,
      me: this.me,
      visit: Math.round(clock.now()),
      address: new AddressClaims(options, {
        held: () => this.#role?.held(),
        lost: (reason) => this.#role?.lost(reason),
        link: (link) => this.#role?.link(link),
        unreachable: () => this.#trackUnreached(),
        ringing: (caller) => this.#role?.ringing?.(caller),
      }),
      get state() {
        return state();
      },
      isPending: () => this.pending !== undefined,
      dispatch: (event) => this.#dispatch(event),
      caughtUp: () => {
        if (this.live) this.sendPending();
        this.#outbox.send();
      },
      trackSeen: () => {
        if (state().connection.state === 'open')
          this.#dispatch({ type: 'seen', at: options.clock.now() });
      },
      end: (ending) => this.#end(ending),
    };
    this.#outbox = new ChatOutbox(this.#context, (line, answer) =>
      this.#role?.request(line, answer),
    );
    this.onMatch();
    this.#become(new Guest(this.#context, loadHost));
  }

  get state(): RoomState {
    return this.#state;
  }

  get match(): Match | undefined {
    return this.#state.match;
  }

  get hasControls(): boolean {
    return this.#state.hasControls;
  }

  get isAuthority(): boolean {
    return this.#state.hosting;
  }

  get live(): boolean {
    return this.#state.connection.state === 'open';
  }

  holds(seat: Seat): boolean {
    return seat.member === this.me;
  }

  /** What to save, in order to come back. */
  copy(): RoomCopy | undefined {
    const { roster, match, seenAt } = this.#state;
    return roster && { roster, match, seenAt };
  }

  /** Sends a line of chat: now, or when there is a host again. */
  say(words: string): void {
    this.#outbox.add(words);
  }

  /** Counts now, or when there is a host again. */
  rename(name: string): void {
    this.#describe({ name: checked(name) });
  }

  setHidden(hidden: boolean): void {
    this.#describe({ hidden });
  }

  /** Seats a computer, or another person on this device. At a full table it asks for their seat. */
  addSeat({ name, level }: Pick<Seat, 'name' | 'level'>): void {
    this.request({ type: 'add-seat', name: checked(name), level });
  }

  setup(changes: Partial<Setup>): void {
    this.request({ type: 'setup', changes });
  }

  start(): Promise<void> {
    let started: Answer = () => undefined;
    const answered = new Promise<Refusal | undefined>((resolve) => (started = resolve));
    this.request({ type: 'start' }, started);
    return answered.then((refusal) => refusal && Promise.reject(new Refused(refusal)));
  }

  /** Throws a refusal that is known at once. A later one goes to `answer`, or else to `refused`. */
  request(request: Request, answer: Answer = (code) => code && this.refused.emit(code)): void {
    if (!this.#role) throw new Refused('not-playing');
    if (needsControls(request) && !this.hasControls && !stepsIn(request))
      throw new Refused(this.live ? 'not-host' : 'not-playing');
    const call: { returned: boolean; refusal?: Refusal } = { returned: false };
    this.#role.request(request, (refusal) => {
      if (call.returned || !refusal) answer(refusal);
      else call.refusal = refusal;
    });
    call.returned = true;
    if (call.refusal) throw new Refused(call.refusal);
  }

  /** For a room's manager, on the device that hosts: acts with no need of the controls. */
  direct(directive: Directive): void {
    this.#role?.direct?.(directive);
  }

  /** For the same: puts a value into every member's `posts`. */
  post(key: Post['key'], value: unknown): void {
    if (value !== this.#state.posts[key]?.value) this.#role?.post?.({ type: 'post', key, value });
  }

  /** Takes our seat from the other tab that has it. */
  moveHere(): void {
    if (this.#role instanceof Guest) this.#role.moveHere();
  }

  /** Leaves for good. It keeps calling until the room knows, and has then failed as `exited`. */
  leave(): void {
    this.#dispatch({ type: 'exiting' });
    this.dropPending('not-playing');
    this.#role?.exit();
  }

  /** Leaves but keeps our seats. Another member hosts at once. */
  stepAway(): void {
    this.#role?.close(true);
    this.close();
  }

  /** Leaves as a reload does: the others keep our seats, and wait a little for their host. */
  override close(): void {
    this.#exit({ state: 'closed' });
  }

  protected submit(intent: Intent, answer: Answer): void {
    if (intent.type === 'call' && (!this.isAuthority || this.options.managed))
      this.#role?.request(intent, answer);
    else this.#role?.submit(intent, answer);
  }

  #trackUnreached(): void {
    const notify = (unreached: boolean) => this.#dispatch({ type: 'unreached', unreached });
    this.#cancelUnreached?.();
    this.#cancelUnreached = after(this.options.clock, UNREACHED_MS, () => notify(false));
    notify(true);
  }

  #describe(changes: Partial<Profile>): void {
    const before = this.#state.profile;
    this.#dispatch({ type: 'profile', changes });
    if (this.#state.profile !== before) this.#role?.profileChanged();
  }

  #dispatch(event: RoomEvent): void {
    const before = this.#state;
    this.#state = reduce(before, event);
    if (this.match !== before.match) this.onMatch();
    // No screen shows when the room was last seen, and that changes with every message.
    if (this.#state !== before && event.type !== 'seen') this.changed.emit();
  }

  #end(ending: Ending): void {
    if (ending.as === 'failed') {
      this.#exit({ state: 'failed', failure: ending.failure });
      return;
    }
    this.#role?.close();
    this.#become(
      ending.as === 'host' ? ending.role : new Guest(this.#context, this.loadHost, ending.claimIn),
    );
  }

  #become(role: Role): void {
    this.#role = role;
    role.start();
  }

  #exit(connection: Connection): void {
    const role = this.#role;
    this.#role = undefined;
    role?.close();
    this.#outbox.close();
    this.#cancelUnreached?.();
    this.#context.options.network.close();
    if (role ?? connection.state === 'failed')
      this.#dispatch({ type: 'connection', connection, hosting: false });
    super.close();
  }
}

function checked(name: string): string {
  const fault = faultInName(name);
  if (fault) throw new Refused(fault);
  return tidy(name);
}
