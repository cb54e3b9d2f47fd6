import { html, type PropertyDeclaration, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { BoardProps, Requests } from '../board/props.js';
import type { LocalConfig } from '../../client/config.js';
import type { Display } from '../../client/device.js';
import type { GameClient } from '../../client/game-client.js';
import type { Play, Shown, Snapshot } from '../../client/snapshot.js';
import { isEqual, unlessSame } from '../../common/equal.js';
import { Emitter } from '../../common/emitter.js';
import { Refused, refusalOf } from '../../match/intents.js';
import { rulesFor } from '../../match/match.js';
import type { Step } from '../../match/step.js';
import '../frame/frame.js';
import type { Frame } from '../frame/frame.js';
import { roomProps } from '../room/props.js';
import { emit, type Problem } from '../../ui/events.js';
import type { Pace } from '../../ui/preferences.js';
import { baseMessages } from '../../ui/messages/index.js';
import { ClientController } from './client-controller.js';
import { GameAttributes } from './game-attributes.js';
import { gameInfos } from '../../games/infos.js';
import { viewOf, type RollDetail, type View } from './view.js';

const TEMPO: Record<Pace, number> = { normal: 1, fast: 0.45, instant: 0 };

/**
 * The public interface that the games share. A game adds its board and its own attributes.
 *
 * @event {CustomEvent<View>} dicebowl-change - `view` has changed. The only event while catching up.
 * @event {CustomEvent<RollDetail>} dicebowl-roll - The dice have landed.
 * @event {CustomEvent<{winners: number[]}>} dicebowl-end - The match is over. A draw has several winners.
 * @csspart header - The bar with the game's name, rules, scoreboard and settings.
 * @csspart stage - The board, and after the end the results.
 * @csspart turn - The line that says whose turn it is.
 * @csspart main-button - Roll, Throw or Play again.
 */
export abstract class GameElement<
  Rules = unknown,
  State = unknown,
  Settings = unknown,
> extends GameAttributes<Rules, State, Settings> {
  /** Whether the client has been told of every property. First, as setting any below clears it. */
  #configured = false;

  /** @internal From `<dicebowl-app>` or a party, which opens and closes it: a table, in place of `room`. */
  @property({ attribute: false }) sharedClient?: GameClient;
  /** @internal From `<dicebowl-app>`: local play's save and set-up, which outrank the attributes. */
  @property({ attribute: false }) local?: Partial<LocalConfig>;
  /** @internal From `<dicebowl-app>`: begins the match again against another level. */
  @property({ attribute: false }) playAgainst?: (level: string) => void;
  /** @internal Fires whenever `props` may have changed. */
  readonly presented = new Emitter();

  /** @internal What was last drawn. Undefined in the lobby, and once the room has gone on to another game. */
  props?: BoardProps<Rules, State>;

  readonly #clients = new ClientController(this, (played) => this.#onChange(played));
  #display?: Display<State>;
  #notified: { snapshot?: Snapshot; view?: View; fault?: string } = {};
  #notifying = false;

  /** What the screen shows. It changes when the dice land. */
  get view(): View {
    // As with `offsetWidth`, a script that has just set an attribute is told the outcome.
    this.#applyAttributes();
    return this.#viewOf(this.#client.snapshot);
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
    this.#applyAttributes();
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
      this.#applyAttributes();
      await action(this.#client);
    } catch (error) {
      throw this.#translated(error);
    }
  }

  /** The game's own fields of the view. There is no step before a match, and no rules before a lobby. */
  protected ownView?(view: View, step?: Step<State>, rules?: Rules): Partial<View>;

  /** The game's own fields of `dicebowl-roll`. */
  protected ownRoll?(step: Step<State>): Partial<RollDetail>;

  /** What the computer on turn does, where the page has a say in that. */
  protected choose?(state: State): string | Promise<string> | undefined;

  /** Fires `dicebowl-error`, and shows the message. */
  protected report(problem: Problem): void {
    this.#frame?.notify(problem.message);
    emit(this, 'dicebowl-error', problem);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#configured = false;
    this.#applyAttributes();
  }

  override requestUpdate(name?: PropertyKey, old?: unknown, options?: PropertyDeclaration): void {
    // Lit calls this from its constructor too, before our fields exist.
    if (name !== undefined && #configured in this) this.#configured = false;
    super.requestUpdate(name, old, options);
  }

  /** This, unlike `willUpdate`, follows the controllers, one of which may lend a client. */
  protected override update(changed: PropertyValues): void {
    this.#applyAttributes();
    const shown = this.#shown();
    const { language, preferences, playAgainst } = this;
    const own = { language, playAgainst, ordinals: preferences.ordinals, request: this.#requests };
    this.props = shown && unlessSame({ ...shown, ...own }, this.props);
    super.update(changed);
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

  get #client(): GameClient {
    return this.#clients.client;
  }

  /** The match on the screen, if it is one of this game. */
  #shown({ shown } = this.#client.snapshot) {
    return shown?.header.game === this.board.game.id ? (shown as Shown<Rules, State>) : undefined;
  }

  #viewOf(snapshot: Snapshot): View {
    const { game } = this.board;
    const { step, rules } = this.#shown(snapshot) ?? {};
    const next = snapshot.room?.roster;
    const planned = () =>
      next?.game === game.id ? (rulesFor(game, next.settings, next.seats) as Rules) : undefined;
    const view = viewOf(snapshot, game, step);
    return { ...view, ...this.ownView?.(view, step, rules ?? planned()) };
  }

  get #frame() {
    return this.hasUpdated ? this.renderRoot.querySelector<Frame>('dicebowl-frame') : null;
  }

  /** Brings the client into line with the attributes. It comes before each render and each action. */
  #applyAttributes(): void {
    if (!this.isConnected) return;
    const client = this.sharedClient ?? this.#clients.own;
    if (this.#clients.follow(client)) this.#display = undefined;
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
      timing: (next) => this.board.timing(this.#shown() && next),
      pause: (step) => (this.#shown() ? this.board.pause(step) : 1000),
      drawn: () => this.#drawn(),
      choose: (state) => this.#shown() && this.choose?.(state),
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
      const own = this.#shown() && this.ownRoll?.(played as Step<State>);
      emit(this, 'dicebowl-roll', {
        seat: played.entry.seat ?? -1,
        dice: [...played.dice],
        ...own,
      });
    }
    // A call may follow the end, which is then no news.
    const ended = played && this.#shown()?.steps[played.index - 1]?.standing.winners;
    const winners = !ended && played?.standing.winners;
    if (winners) emit(this, 'dicebowl-end', { winners: [...winners] });
    this.#notifying = false;
  }

  #notify(): void {
    const notified = this.#notified;
    const { snapshot } = this.#client;
    if (snapshot !== notified.snapshot) {
      const [before, view] = [notified.view, this.#viewOf(snapshot)];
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
    changeSeat: (seat, change) => this.#attempt(() => this.#client.changeSeat(seat, change)),
    startWith: (names) => this.#attempt(() => this.#client.startWith(names)),
    setAid: (aid, on) => this.#attempt(() => this.#client.setAid(aid, on)),
    setAutoRoll: (on) => this.#client.setAutoRoll(on),
  };
}
