import { html, LitElement, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Board, Move } from '../board/board.js';
import type { BoardProps } from '../board/props.js';
import type { Snapshot } from '../../client/snapshot.js';
import { after } from '../../common/clock.js';
import type { RecordFile } from '../../match/record.js';
import { clock } from '../../ui/clock.js';
import { define } from '../../ui/define.js';
import { Lazy } from '../../ui/lazy.js';
import { Localized } from '../../ui/localized.js';
import { controls } from '../../ui/theme/controls.js';
import { baseMessages } from '../../ui/messages/index.js';
import type { RoomProps } from '../room/props.js';
import {
  headline,
  mainMove,
  moveButton,
  moveForKey,
  movesAfter,
  otherMoves,
  turnLine,
} from './dock.js';
import { Feedback } from './feedback.js';
import { Gestures } from './gestures.js';
import { banners, fairness, header, headerStyles } from './header.js';
import type { FrameProps, PanelName } from './props.js';
import { styles } from './styles.js';
import { frameMessages } from '../messages/index.js';

const NOTICE_MS = 6000;

/**
 * All that surrounds a board: the header, whose turn it is, the buttons, sheets and results.
 * It asks for a new match by a `rematch` event and for a new set-up by `setup`.
 */
export class Frame extends Localized {
  static override styles = [controls, headerStyles, styles];

  @property({ attribute: false }) board?: Board;
  @property({ attribute: false }) props?: BoardProps;
  @property({ attribute: false }) snapshot?: Snapshot;
  @property({ attribute: false }) room?: RoomProps;
  @property({ attribute: false }) record?: () => RecordFile;
  @property({ attribute: false }) offerSetup = false;
  @state() private panel?: PanelName;
  @state() private notice?: string;
  @state() private results = false;

  readonly #messages = this.translator(frameMessages);
  readonly #panels = new Lazy(this, () => import('../panels/panel.js'));
  readonly #roomScreens = new Lazy(this, () => import('../room/screens.js'));
  readonly #bigScreen = new Lazy(this, () => import('../room/big-screen/big-screen.js'));
  readonly #cheers = new Lazy(this, () => import('../room/cheers/cheers.js'));
  readonly #sheets = new Lazy(this, async () => this.board?.sheets());
  readonly #keypad = new Lazy(this, async () => this.board?.keypad?.());
  readonly #feedback = new Feedback(this);
  #spoken = { serial: 0, lines: [''] };
  #moves: Move[] = [];
  #hadFocus = false;
  #hadBoard = false;
  #scrolled = false;
  #stopNotice?: () => void;
  #stopResults?: () => void;

  constructor() {
    super();
    new Gestures(this, () => {
      const roll = this.#moves.find(({ key }) => key === 'r');
      if (roll?.enabled && !this.panel) roll.run();
    });
  }

  /** Shows a message for a few seconds. */
  notify(message: string): void {
    this.notice = message;
    this.#stopNotice?.();
    this.#stopNotice = after(clock, NOTICE_MS, () => (this.notice = undefined));
  }

  override focus(options?: FocusOptions): void {
    const find = (selector: string) => this.renderRoot.querySelector<HTMLElement>(selector);
    (find('#main') ?? find('.frame'))?.focus(options);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopNotice?.();
    this.#stopResults?.();
    this.#stopResults = this.notice = undefined;
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const done = await super.getUpdateComplete();
    const board = this.renderRoot.querySelector('.stage > *');
    if (board instanceof LitElement) await board.updateComplete;
    return done;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { board, props } = this;
    this.#hadFocus = Boolean(this.shadowRoot?.activeElement);
    this.#hadBoard = this.#moves.length > 0;
    if (this.room) this.#roomScreens.get();

    this.#feedback.keepAwake(props, this.room);
    if (!board) return;
    this.#awaitResults(board, props);
    this.#moves = this.#movesOn(board);
    if (!changed.has('props')) return;
    const before = changed.get('props');
    const begun = props?.steps !== before?.steps;
    const moved = begun || props?.step.plays !== before?.step.plays;
    this.#feedback.follow(board, props, before);
    // Another copy of the same match is no new match.
    const cutOff = props && props.header.id !== before?.header.id && before?.steps.at(-1);
    if (cutOff && cutOff.plays > 0 && !cutOff.standing.winners)
      this.notify(this.#messages().restarted);
    // The first moment is what the page came with, and is no news.
    if (!props || !moved || !this.hasUpdated) return;
    const { mark } = props.step;
    const news = props.fresh ? board.announce(props) : '';
    const next = headline(board, props);
    const sameTurn = !begun && props.step.standing.turn === before?.step.standing.turn;
    const lines = [
      news,
      mark ? baseMessages.in(this.language).marks[mark] : '',
      sameTurn || news.includes(next) ? '' : next,
    ];
    this.#spoken = { serial: this.#spoken.serial + 1, lines: lines.filter(Boolean) };
    const said = props.fresh ? (board.say?.(props) ?? news) : '';
    const { turn, quick } = props.step.standing;
    const turnIsNews =
      !sameTurn && !quick && !props.players[turn ?? -1]?.passed && !said.includes(next);
    this.#feedback.say([said, turnIsNews ? next : ''].filter(Boolean));
  }

  protected override updated(changed: PropertyValues<this>): void {
    const [before, { props }] = [changed.get('props'), this];
    // With large text the stage scrolls, and the dice are at its top. Scrolling forces a layout.
    const threw = props?.motion === 'tumbling' || props?.step.rolls !== before?.step.rolls;
    if (this.#scrolled && before?.canAct && threw)
      this.renderRoot.querySelector('.stage > *')?.scrollTo({ top: 0 });
    // What had the focus is gone, as when the lobby gives way to the board.
    const focused = this.shadowRoot?.activeElement;
    const adrift = !focused || (focused.matches('.frame') && !this.#hadBoard);
    if (this.#hadFocus && adrift) this.focus({ preventScroll: true });
  }

  protected override render() {
    const { board, snapshot, room, record, preferences } = this;
    if (!board || !snapshot || !record) return undefined;
    const props = this.#shownProps;
    const open = (panel: PanelName) => (this.panel = panel);
    const frame = { board, snapshot, props, room, preferences, record, open };
    return html`
      <div
        class="frame ${props ? 'playing' : ''} ${this.results ? 'ended' : props?.realDice ? 'real' : ''}"
        tabindex="-1"
        @keydown=${this.#onKey}
      >
        ${header(frame)}
        ${room?.inside && room.options.screen ? this.#bigScreen.render(this.language, ({ bigScreen }) => bigScreen(frame, this.results)) : this.#table(frame)}
        ${this.notice && html`<p class="notice toast" role="alert">${this.notice}</p>`}
        <div class="unseen" role="status">
          ${keyed(
            this.#spoken.serial,
            this.#spoken.lines.map((line) => html`<p>${line}</p> `),
          )}
        </div>
        ${this.panel && this.#panel(frame, this.panel)}
      </div>
    `;
  }

  /** Undefined while a room's lobby, or the like, covers the board. */
  get #shownProps(): BoardProps | undefined {
    return !this.room || this.room.inside ? this.props : undefined;
  }

  #movesOn(board: Board): Move[] {
    const props = this.#shownProps;
    if (!props || props.bigScreen) return [];
    if (!this.results)
      return props.realDice ? [] : [mainMove(board, props), ...otherMoves(board, props)];
    const rematch = () => this.dispatchEvent(new Event('rematch'));
    return this.snapshot?.managed ? [] : movesAfter(board, props, rematch);
  }

  #table(frame: FrameProps) {
    const { props } = frame;
    return html`
      <div class="banners" @done=${() => this.focus()}>${banners(frame)}${this.#offer(frame)}</div>
      ${props ? this.#board(frame, props) : html`<div class="cover">${this.#cover(frame)}</div>`}
    `;
  }

  #offer({ board, props }: FrameProps) {
    if (!props || !board.hasOffer?.(props)) return undefined;
    return this.#sheets.render(this.language, (sheets) => sheets?.offer?.(props));
  }

  #board(frame: FrameProps, props: BoardProps) {
    const { board, room } = frame;
    const [main, ...others] = this.#moves;
    return html`
      <div class="stage" part="stage" @scroll=${this.#onScroll}>
        ${this.results ? this.#results(frame) : keyed(props.steps, board.stage(props))}
      </div>

      <div class="dock">
        <div class="status">
          ${this.results ? undefined : turnLine(board, props)}${fairness(frame)}
        </div>
        ${room && this.#cheers.get() && html`<dicebowl-cheers .room=${room} .labelled=${this.results}></dicebowl-cheers>`}
        ${props.realDice ? this.#keypad.render(this.language, (code) => code?.keypad(props, this.results)) : undefined}
        ${
          main &&
          html`<div class="moves">
            ${others.map((move, index) => moveButton(move, `move-${index}`))}${moveButton(main, 'main')}
          </div>`
        }
      </div>
    `;
  }

  #cover({ snapshot, room }: FrameProps) {
    if (room) return html`<dicebowl-room-stage .room=${room}></dicebowl-room-stage>`;
    const messages = baseMessages.in(this.language);
    return snapshot.status === 'failed' ? undefined : html`<p class="hint">${messages.loading}</p>`;
  }

  #results(frame: FrameProps) {
    return this.#panels.render(
      this.language,
      () => html`
        <dicebowl-results
          role="region"
          tabindex="0"
          aria-label=${this.#messages().results}
          .frame=${frame}
          .offerSetup=${this.offerSetup}
          @setup=${() => this.dispatchEvent(new Event('setup'))}
        ></dicebowl-results>
      `,
    );
  }

  #panel(frame: FrameProps, name: PanelName) {
    return this.#panels.render(
      this.language,
      () => html`
        <dicebowl-panel
          .name=${name}
          .frame=${frame}
          @close=${() => (this.panel = undefined)}
        ></dicebowl-panel>
      `,
    );
  }

  /** The last play stays on the stage for a while before the results take its place. */
  #awaitResults(board: Board, props: BoardProps | undefined): void {
    if (!props?.step.standing.winners) {
      this.#stopResults?.();
      this.#stopResults = undefined;
      this.results = false;
    } else if (!props.fresh || props.tempo === 0) this.#showResults();
    else if (!this.results && this.isConnected) {
      this.#panels.preload();
      const pause = board.pause(props.step) * props.tempo;
      this.#stopResults ??= after(clock, pause, () => this.#showResults());
    }
  }

  #showResults(): void {
    // The sheet in which the host ended the game would hide its results.
    if (!this.results && this.panel === 'settings') this.panel = undefined;
    this.results = true;
  }

  readonly #onScroll = { capture: true, handleEvent: () => (this.#scrolled = true) };

  readonly #onKey = (event: KeyboardEvent) => {
    // Held down, Enter would press whatever the focused button becomes.
    if (event.repeat && event.key === 'Enter') event.preventDefault();
    const move = moveForKey(event, this.#moves);
    if (!move) return;
    event.preventDefault();
    if (move.enabled && !event.repeat) move.run();
  };
}

define('dicebowl-frame', Frame);
