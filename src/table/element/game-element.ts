import { html, type PropertyDeclaration, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { BoardProps, Requests } from '../board/props.js';
import type { LocalConfig } from '../../client/config.js';
import type { Display } from '../../client/device.js';
import { GameClient } from '../../client/game-client.js';
import type { Play, Shown, Snapshot } from '../../client/snapshot.js';
import { after } from '../../common/clock.js';
import { isEqual, unlessSame } from '../../common/equal.js';
import { Emitter } from '../../common/emitter.js';
import { Refused, refusalOf } from '../../match/intents.js';
import type { Step } from '../../match/step.js';
import '../frame/frame.js';
import type { Frame } from '../frame/frame.js';
import { roomProps } from '../room/props.js';
import { clock } from '../../ui/clock.js';
import { emit, type Problem } from '../../ui/events.js';
import type { Pace } from '../../ui/preferences.js';
import { baseMessages } from '../../ui/messages/index.js';
import { browser } from './browser.js';
import { GameAttributes } from './game-attributes.js';
import { gameInfos } from '../../games/infos.js';
import { viewOf, type View } from './view.js';

const TEMPO: Record<Pace, number> = { normal: 1, fast: 0.45, instant: 0 };

/**
 * The public interface that the games share. A game adds its board and its own attributes.
 *
 * @event {CustomEvent<View>} dicebowl-change - `view` has changed. The only event while catching up.
 * @event {CustomEvent<{seat: number, dice: number[]}>} dicebowl-roll - The dice have landed.
 * @event {CustomEvent<{winners: number[]}>} dicebowl-end - The match is over. A draw has several winners.
 * @csspart header - The bar with the game's name, rules, scoreboard and settings.
 * @csspart stage - The board, and after the end the results.
 * @csspart turn - The line that says whose turn it is.
 * @csspart main-button - Roll, Throw or Play again.
 */
export abstract class GameElement<Rules = unknown, State = unknown> extends GameAttributes<
  Rules,
  State
> {
  /** Whether the client has been told of every property. First, as setting any below clears it. */
  #configured = false;

  /** @internal From `<dicebowl-app>` or a party, which opens and closes it: a table, in place of `room`. */
  @property({ attribute: false }) sharedClient?: GameClient;
  /** @internal From `<dicebowl-app>`: local play's save and set-up, which outrank the attributes. */
  @property({ attribute: false }) local?: Partial<LocalConfig>;
  /** @internal Fires whenever `props` may have changed. */
  readonly presented = new Emitter();

  #ownClient?: GameClient;
  #props?: BoardProps<Rules, State>;
  #display?: Display<State>;
  #notified: { snapshot?: Snapshot; view?: View; fault?: string } = {};
  #notifying = false;
  #followed?: { client: GameClient; unsubscribe: () => void };
  #cancelClosing?: () => void;

  /** What the screen shows. It changes when the dice land. */
  get view(): View {
    return viewOf(this.#client.snapshot, this.board);
  }

  /** @internal Undefined in the lobby, and once the room has gone on to another game. */
  get props(): BoardProps<Rules, State> | undefined {
    const { shown } = this.#client.snapshot;
    if (shown?.header.game !== this.board.game.id) return undefined;
    const props = {
      ...(shown as Shown<Rules, State>),
      language: this.language,
      ordinals: this.preferences.ordinals,
      request: this.#requests,
    };
    return (this.#props = unlessSame(props, this.#props));
  }

  /** Begins a match: a room's first, or a rematch. In a room only the host can. */
  async start(): Promise<void> {
    // Called by a listener, it lets the old match's last events go out first.
    if (this.#notifying) await Promise.resolve();
    await this.act((client) => client.start());
  }

  /** Rolls for the seat on turn, if it is this device's. Resolves when `view` shows the result. */
  roll(): Promise<void> {
    return this.play('roll');
  }

  /** The match as JSON text, as far as the screen shows it. */
  record(): string {
    try {
      return this.#record().text;
    } catch (error) {
      throw this.#translated(error);
    }
  }

  /** Puts the focus on the main button. */
  override focus(options?: FocusOptions): void {
    void this.#drawn().then(() => this.#frame?.focus(options));
  }

  protected async play(move: Play): Promise<void> {
    await this.act((client) => client.play(move));
  }

  /** Runs one of the page's actions. A refusal keeps its `code`, and says why in its message. */
  protected async act(action: (client: GameClient) => Promise<void>): Promise<void> {
    try {
      if (!this.isConnected) throw new Refused('not-playing');
      await action(this.#client);
    } catch (error) {
      throw this.#translated(error);
    }
  }

  /** What the computer on turn does, where the page has a say in that. */
  protected choose?(state: State): string | Promise<string> | undefined;

  /** Fires `dicebowl-error`, and shows the message. */
  protected report(problem: Problem): void {
    this.#frame?.notify(problem.message);
    emit(this, 'dicebowl-error', problem);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#cancelClosing?.();
    this.#configured = false;
    this.#configure(this.#client);
  }

  /** A move in the DOM is a removal and an insertion within one task, and changes nothing. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#cancelClosing = after(clock, 0, () => {
      this.#followed?.unsubscribe();
      this.#followed = undefined;
      this.#ownClient?.close();
    });
  }

  override requestUpdate(name?: PropertyKey, old?: unknown, options?: PropertyDeclaration): void {
    // Lit calls this from its constructor too, before our fields exist.
    if (name !== undefined && #configured in this) this.#configured = false;
    super.requestUpdate(name, old, options);
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    this.presented.emit();
    this.#notify();
  }

  protected content(): unknown {
    const client = this.#client;
    return html`
      <dicebowl-frame
        exportparts="header, stage, turn, main-button"
        .board=${this.board}
        .snapshot=${client.snapshot}
        .props=${this.props}
        .room=${roomProps(client, gameInfos)}
        .record=${this.#record}
        .offerSetup=${this.local !== undefined}
        @rematch=${this.#rematch}
        @setup=${this.#setUp}
      >
        <slot name="menu" slot="menu"></slot>
      </dicebowl-frame>
    `;
  }

  /** The client, brought into line with the attributes now, so that none waits for a render. */
  get #client(): GameClient {
    const client = this.sharedClient ?? (this.#ownClient ??= new GameClient(browser));
    if (this.isConnected) this.#configure(client);
    return client;
  }

  get #frame() {
    return this.hasUpdated ? this.renderRoot.querySelector<Frame>('dicebowl-frame') : null;
  }

  #configure(client: GameClient): void {
    if (client !== this.#followed?.client) {
      this.#followed?.unsubscribe();
      const unsubscribe = client.changed.subscribe((played) => this.#onChange(played));
      this.#followed = { client, unsubscribe };
      this.#display = undefined;
    }
    if (!this.#configured) {
      this.#configured = true;
      this.applyPreferences();
      const config = this.config();
      if (!this.sharedClient) client.open(config && { ...config, ...this.local });
    }
    const tempo = TEMPO[this.preferences.pace];
    const messages = baseMessages.in(this.language);
    if (tempo === this.#display?.tempo && messages === this.#display.messages) return;
    this.#display = {
      tempo,
      messages,
      timing: (next) => this.board.timing(this.props && next),
      pause: (step) => (this.props ? this.board.pause(step) : 1000),
      drawn: () => this.#drawn(),
      choose: (state) => this.props && this.choose?.(state),
    };
    client.show(this.#display);
  }

  async #drawn(): Promise<void> {
    await this.updateComplete;
    await this.#frame?.updateComplete;
  }

  #onChange(played: Step | undefined): void {
    this.requestUpdate();
    this.#notifying = played !== undefined;
    this.#notify();
    if (played?.entry?.type === 'roll' || played?.entry?.type === 'entered') {
      emit(this, 'dicebowl-roll', { seat: played.entry.seat ?? -1, dice: [...played.dice] });
    }
    // A call may follow the end, which is then no news.
    const ended = played && this.props?.steps[played.index - 1]?.standing.winners;
    const winners = !ended && played?.standing.winners;
    if (winners) emit(this, 'dicebowl-end', { winners: [...winners] });
    this.#notifying = false;
  }

  #notify(): void {
    const notified = this.#notified;
    const { snapshot } = this.#client;
    if (snapshot !== notified.snapshot) {
      const [before, view] = [notified.view, viewOf(snapshot, this.board)];
      Object.assign(notified, { snapshot, view });
      if (!isEqual(view, before)) emit(this, 'dicebowl-change', view);
    }
    const fault = snapshot.storageFault;
    if (!this.hasUpdated || fault === notified.fault) return;
    notified.fault = fault;
    if (fault)
      this.report({ code: 'storage', message: baseMessages.in(this.language).storage[fault] });
  }

  #translated(error: unknown): Refused {
    const code = refusalOf(error);
    return new Refused(code, baseMessages.in(this.language).refusals[code]);
  }

  /** Runs what a button asked for, and tells the reader if it is refused. */
  #attempt(action: () => unknown): void {
    new Promise((resolve) => resolve(action())).catch((error: unknown) => {
      this.#frame?.notify(this.#translated(error).message);
    });
  }

  readonly #record = () => this.#client.record();
  readonly #rematch = () => this.#attempt(() => this.start());
  readonly #setUp = () => this.dispatchEvent(new Event('dicebowl-setup'));

  readonly #requests: Requests = {
    play: (move) => this.#attempt(() => this.play(move)),
    call: (call, value) => this.#attempt(() => this.#client.call(call, value)),
    addSeat: (name) => {
      try {
        return this.#client.addSeat(name);
      } catch (error) {
        return refusalOf(error);
      }
    },
    setAid: (aid, on) => this.#attempt(() => this.#client.setAid(aid, on)),
    setAutoRoll: (on) => this.#client.setAutoRoll(on),
  };
}
