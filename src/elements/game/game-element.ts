import { html, type PropertyDeclaration, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { Save } from '../../storage/save.js';
import { after } from '../../table/clock.js';
import { Refused } from '../../table/intents.js';
import type { Plan } from '../../table/local-table.js';
import type { Match } from '../../table/match.js';
import { writeRecord } from '../../table/record.js';
import { Signal } from '../../table/signal.js';
import type { Step } from '../../table/step.js';
import { clock } from '../base/clock.js';
import { emit, type Problem } from '../base/events.js';
import { baseWords } from '../base/words/index.js';
import '../frame/frame.js';
import type { RoomSession } from '../room/session.js';
import type { Kit } from './kit.js';
import type { Requests, Scene } from './scene.js';
import { Seating } from './seating.js';
import { Showing } from './showing.js';
import { GameAttributes } from './terms.js';
import { viewOf, type View } from './view.js';

export type { Choices } from './terms.js';

/**
 * The public interface that the games share. A game adds its kit and its own attributes.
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
  /** First of the fields, as setting any property below consults it. */
  readonly #seating = new Seating({
    ready: () => this.updateComplete,
    change: () => this.#show(),
    error: ({ code, message }) => {
      void message(this.language).then((text) =>
        emit(this, 'dicebowl-error', { code, message: text }),
      );
    },
  });

  /** @internal From `<dicebowl-app>`, which closes it: a room, in place of `room`. */
  @property({ attribute: false }) session?: RoomSession;
  /** @internal From `<dicebowl-app>`, which closes it: a match to resume, and where to keep it. */
  @property({ attribute: false }) save?: Save;
  /** @internal From `<dicebowl-app>`: local set-up, in place of the attributes. */
  @property({ attribute: false }) plan?: Plan;
  /** @internal The aids of local play. */
  @property({ attribute: false }) aids: readonly string[] = [];
  /** @internal Whether local results offer a new set-up, by a `dicebowl-setup` event. */
  @property({ attribute: false }) offerSetup = false;
  /** @internal Fires whenever `board` may have changed. */
  readonly presented = new Signal();

  #showing?: Showing<Rules, State>;
  #toldView = '';
  #toldFault?: string;
  #telling = false;
  #keepSeat?: () => void;

  /** What the screen shows. It changes when the dice land. */
  get view(): View {
    this.#settle();
    return viewOf(this.#seating.sitting?.status ?? 'connecting', this.#showing, this.kit);
  }

  /** @internal What a scoreboard needs. */
  get board(): { kit: Kit<Rules, State>; scene: Scene<Rules, State> | undefined } {
    return { kit: this.kit, scene: this.#scene };
  }

  get #scene(): Scene<Rules, State> | undefined {
    const session = this.#seating.sitting?.session;
    return this.#showing?.scene({
      aids: session?.room?.roster?.aids ?? this.aids,
      bigScreen: session?.screen ?? false,
      request: this.#requests,
    });
  }

  /** Begins a match: a room's first, or a rematch. In a room only the host can. */
  async start(): Promise<void> {
    // Called by a listener, it lets the old match's last events go out first.
    if (this.#telling) await Promise.resolve();
    this.#settle();
    const { sitting } = this.#seating;
    if (sitting?.opening) await sitting.opening;
    if (!sitting?.table || !this.isConnected) throw new Refused('not-playing');
    sitting.start((this.save ?? this.plan) ? undefined : this.terms().plan);
    this.#show();
    await this.#drawn();
  }

  /** Rolls for the seat on turn, if it is this device's. Resolves when `view` shows the result. */
  roll(): Promise<void> {
    return this.play('roll');
  }

  /** The match as JSON text, as far as the screen shows it. */
  record(): string {
    this.#settle();
    const showing = this.#showing;
    if (!showing?.match) throw new Refused('not-playing');
    return writeRecord(showing.match, showing.index);
  }

  /** Puts the focus on the main button. */
  override focus(options?: FocusOptions): void {
    void this.#drawn().then(() => this.#frame?.focus(options));
  }

  protected async play(move: string): Promise<void> {
    this.#settle();
    const opening = this.#seating.sitting?.opening;
    if (opening) await opening;
    if (!this.#showing || !this.isConnected) throw new Refused('not-playing');
    return this.#showing.play(move);
  }

  /** What the computer on turn does: `roll`, or one of the game's moves. */
  protected choose?(match: Match<Rules, State>, level: string): string | Promise<string>;

  /** Fires `dicebowl-error`, and shows the message. */
  protected report(problem: Problem): void {
    this.#frame?.notify(problem.message);
    emit(this, 'dicebowl-error', problem);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#keepSeat?.();
    this.#seating.unsettle();
    this.#settle();
  }

  /** A move in the DOM is a removal and an insertion within one task, and changes nothing. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#keepSeat = after(clock, 0, () => {
      this.#showing?.close();
      this.#seating.leave();
    });
  }

  override requestUpdate(name?: PropertyKey, old?: unknown, options?: PropertyDeclaration): void {
    // Lit calls this from its constructor too, before our fields exist.
    if (name !== undefined && #seating in this) this.#seating.unsettle();
    super.requestUpdate(name, old, options);
  }

  protected override willUpdate(): void {
    this.#settle();
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    this.#showing?.keepPace();
    this.presented.emit();
    this.#tell();
  }

  protected content() {
    const { sitting } = this.#seating;
    return html`
      <dicebowl-frame
        exportparts="header, stage, turn, main-button"
        .kit=${this.kit}
        .scene=${this.#scene}
        .sitting=${sitting}
        .offerSetup=${this.offerSetup}
        @rematch=${() => this.#attempt(() => this.start())}
        @setup=${() => this.dispatchEvent(new Event('dicebowl-setup'))}
      >
        <slot name="menu" slot="menu"></slot>
      </dicebowl-frame>
    `;
  }

  get #frame() {
    return this.hasUpdated ? this.renderRoot.querySelector('dicebowl-frame') : null;
  }

  async #drawn(): Promise<void> {
    await this.updateComplete;
    await this.#frame?.updateComplete;
  }

  /** Brings the table into line with the attributes now, so that none waits for a render. */
  #settle(): void {
    if (!this.isConnected) return;
    this.informReader();
    const { session, save, plan, saveKey, noChat } = this;
    if (this.#seating.settle({ session, save, plan, saveKey, noChat }, () => this.terms())) {
      this.#follow();
      this.requestUpdate();
    }
  }

  #follow(): void {
    const { sitting } = this.#seating;
    const table = sitting?.table;
    if (table === this.#showing?.table && !this.#showing?.closed) return;
    this.#showing?.close();
    this.#showing =
      table &&
      new Showing(table, sitting.session?.room, {
        kit: this.kit,
        reader: () => this.reader,
        choose: (match, level) => this.choose?.(match, level) ?? 'roll',
        firstName: () => this.#seating.firstName,
        show: (played) => this.#show(played),
        drawn: () => this.#drawn(),
      });
  }

  #show(played?: Step): void {
    this.#follow();
    this.requestUpdate();
    this.#telling = played !== undefined;
    this.#tell();
    if (played?.entry?.type === 'roll') {
      emit(this, 'dicebowl-roll', { seat: played.entry.seat, dice: [...played.dice] });
    }
    const winners = played?.standing.winners;
    if (winners) emit(this, 'dicebowl-end', { winners: [...winners] });
    this.#telling = false;
  }

  #tell(): void {
    const { view } = this;
    const text = JSON.stringify(view);
    if (text !== this.#toldView) {
      this.#toldView = text;
      emit(this, 'dicebowl-change', view);
    }
    const fault = this.#seating.sitting?.save?.fault;
    if (!this.hasUpdated || fault === this.#toldFault) return;
    this.#toldFault = fault;
    if (fault)
      this.report({ code: 'storage', message: baseWords.in(this.language).storage[fault] });
  }

  /** Runs what a button asked for, and tells the reader if it is refused. */
  #attempt(action: () => unknown): void {
    new Promise((resolve) => resolve(action())).catch((error: unknown) => {
      if (!(error instanceof Refused)) throw error;
      this.#frame?.notify(baseWords.in(this.language).refusals[error.code]);
    });
  }

  readonly #requests: Requests = {
    play: (move) => this.#attempt(() => this.play(move)),
    call: (call, value) => this.#attempt(() => this.#showing?.table.call(call, { value })),
    setAid: (aid, on) => {
      const room = this.#seating.sitting?.session?.room;
      const others = (room?.roster?.aids ?? this.aids).filter((other) => other !== aid);
      const aids = on ? [...others, aid] : others;
      if (room) this.#attempt(() => room.setup({ aids }));
      else this.aids = aids;
    },
    setAutoRoll: (on) => this.#showing?.setAutoRoll(on),
    open: (sheet) => this.#frame?.open(sheet),
  };
}
