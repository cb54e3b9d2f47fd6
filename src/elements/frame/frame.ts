import { html, LitElement, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { after } from '../../table/clock.js';
import { clock } from '../base/clock.js';
import { define } from '../base/define.js';
import { Lazy } from '../base/lazy.js';
import { Localized } from '../base/localized.js';
import { baseWords } from '../base/words/index.js';
import type { Kit, Move } from '../game/kit.js';
import type { Scene } from '../game/scene.js';
import type { Sitting } from '../game/sitting.js';
import type { PanelName } from '../panels/panel.js';
import { controls } from '../theme/controls.js';
import { headline, mainMove, moveButton, moveForKey, turnLine } from './dock.js';
import { fairness, header, unfairness, type Chrome } from './header.js';
import { headerStyles } from './header-styles.js';
import { Senses } from './senses.js';
import { styles } from './styles.js';
import { frameWords } from './words/index.js';

const NOTICE_MS = 6000;

/**
 * All that surrounds a board: the header, whose turn it is, the buttons, sheets and results.
 * It asks for a new match by a `rematch` event and for a new set-up by `setup`.
 *
 * @internal
 */
export class Frame extends Localized {
  static override styles = [controls, headerStyles, styles];

  @property({ attribute: false }) kit?: Kit;
  @property({ attribute: false }) scene?: Scene;
  /** It changes within, so each assignment counts as a change. */
  @property({ attribute: false, hasChanged: () => true }) sitting?: Sitting;
  @property({ attribute: false }) offerSetup = false;
  @state() private panel?: PanelName;
  @state() private notice?: string;
  @state() private results = false;

  readonly #words = this.speak(frameWords);
  readonly #panels = new Lazy(this, () => import('../panels/panel.js'));
  readonly #senses = new Senses(this);
  #spoken = { serial: 0, lines: [''] };
  #moves: Move[] = [];
  #hadFocus = false;
  #hadBoard = false;
  #stopNotice?: () => void;
  #stopResults?: () => void;

  open(panel: PanelName): void {
    this.panel = panel;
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

  protected override scheduleUpdate(): void | Promise<unknown> {
    if (this.kit) this.speak(this.kit.words);
    return super.scheduleUpdate();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const done = await super.getUpdateComplete();
    const board = this.renderRoot.querySelector('.stage > *');
    if (board instanceof LitElement) await board.updateComplete;
    return done;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { kit, scene } = this;
    this.#hadFocus = Boolean(this.shadowRoot?.activeElement);
    this.#hadBoard = this.#moves.length > 0;
    if (!kit) return;
    this.#awaitResults(kit, scene);
    if (!changed.has('scene')) return;
    const before = changed.get('scene');
    const begun = scene?.match !== before?.match;
    const moved = begun || scene?.step.plays !== before?.step.plays;
    this.#senses.follow(kit, scene, before);
    // The first scene is what the page came with, and is no news.
    if (!scene || !moved || !this.hasUpdated) return;
    const { mark } = scene.step;
    const news = scene.fresh ? kit.announce(scene) : '';
    const next = headline(kit, scene);
    const sameTurn = !begun && scene.step.standing.turn === before?.step.standing.turn;
    const lines = [
      news,
      mark ? this.#words().marks[mark] : '',
      sameTurn || news.includes(next) ? '' : next,
    ];
    this.#spoken = { serial: this.#spoken.serial + 1, lines: lines.filter(Boolean) };
  }

  protected override updated(): void {
    // What had the focus is gone, as when the lobby gives way to the board.
    const focused = this.shadowRoot?.activeElement;
    const adrift = !focused || (focused.matches('.frame') && !this.#hadBoard);
    if (this.#hadFocus && adrift) this.focus({ preventScroll: true });
  }

  protected override render() {
    const { kit, sitting, reader } = this;
    if (!kit) return undefined;
    const session = sitting?.session;
    const cover = session?.stage();
    const scene = cover ? undefined : this.scene;
    const chrome = { kit, scene, sitting, reader, open: (panel: PanelName) => this.open(panel) };
    const rematch = this.results ? () => this.dispatchEvent(new Event('rematch')) : undefined;
    this.#moves =
      scene && !scene.bigScreen
        ? [mainMove(kit, scene, rematch), ...(kit.moves?.(scene) ?? [])]
        : [];
    return html`
      <div
        class="frame ${scene ? 'playing' : ''} ${scene?.bigScreen ? 'big' : ''} ${this.results ? 'ended' : ''}"
        tabindex="-1"
        @keydown=${this.#onKey}
      >
        ${header(chrome)}
        <div class="banners">${unfairness(chrome, session?.room)}${session?.banner()}</div>
        ${scene ? this.#board(chrome, scene) : html`<div class="cover">${cover ?? this.#blank()}</div>`}
        ${this.notice && html`<p class="notice toast" role="alert">${this.notice}</p>`}
        <div class="unseen" role="status">
          ${keyed(
            this.#spoken.serial,
            this.#spoken.lines.map((line) => html`<p>${line}</p> `),
          )}
        </div>
        ${this.panel && this.#panel(chrome, this.panel)}
      </div>
    `;
  }

  #board(chrome: Chrome, scene: Scene) {
    const { kit } = chrome;
    const [main, ...others] = this.#moves;
    return html`
      <div class="stage" part="stage">
        ${this.results ? this.#results(chrome) : keyed(scene.match, kit.stage(scene))}
      </div>
      ${scene.bigScreen ? html`<div class="aside">${this.sitting?.session?.aside(scene.players)}</div>` : undefined}
      <div class="dock">
        <div class="status">
          ${this.results ? undefined : turnLine(kit, scene)}${fairness(chrome)}
        </div>
        ${
          main &&
          html`<div class="moves">
            ${others.map((move, index) => moveButton(move, `move-${index}`))}${moveButton(main, 'main')}
          </div>`
        }
      </div>
    `;
  }

  #blank() {
    const words = baseWords.in(this.language);
    if (this.sitting?.broken)
      return html`<p class="notice bad" role="alert">${words.loadFailed}</p>`;
    return this.sitting?.status === 'failed'
      ? undefined
      : html`<p class="hint">${words.loading}</p>`;
  }

  #results(chrome: Chrome) {
    return this.#panels.render(
      this.language,
      () => html`
        <dicebowl-results
          role="region"
          tabindex="0"
          aria-label=${this.#words().results}
          .chrome=${chrome}
          .offerSetup=${this.offerSetup}
          @setup=${() => this.dispatchEvent(new Event('setup'))}
        ></dicebowl-results>
      `,
    );
  }

  #panel(chrome: Chrome, name: PanelName) {
    return this.#panels.render(
      this.language,
      () => html`
        <dicebowl-panel
          .name=${name}
          .chrome=${chrome}
          @close=${() => (this.panel = undefined)}
        ></dicebowl-panel>
      `,
    );
  }

  /** The last play stays on the stage for a while before the results take its place. */
  #awaitResults(kit: Kit, scene: Scene | undefined): void {
    if (!scene?.step.standing.winners) {
      this.#stopResults?.();
      this.#stopResults = undefined;
      this.results = false;
    } else if (!scene.fresh || scene.tempo === 0) this.#showResults();
    else if (!this.results && this.isConnected) {
      this.#panels.get();
      const pause = kit.pause(scene.step) * scene.tempo;
      this.#stopResults ??= after(clock, pause, () => this.#showResults());
    }
  }

  #showResults(): void {
    // The sheet in which the host ended the game would hide its results.
    if (!this.results && this.panel === 'settings') this.panel = undefined;
    this.results = true;
  }

  readonly #onKey = (event: KeyboardEvent) => {
    const move = moveForKey(event, this.#moves);
    if (!move) return;
    event.preventDefault();
    if (move.enabled && !event.repeat) move.run();
  };
}

define('dicebowl-frame', Frame);

declare global {
  interface HTMLElementTagNameMap {
    'dicebowl-frame': Frame;
  }
}
