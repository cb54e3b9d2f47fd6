import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { piggyBank } from '../../../ui/theme/pig-art.js';
import { info } from '../../../games/pig/info.js';
import type { Go } from '../../../app/place.js';
import { languageSwitch, switchStyles } from '../../../app/switches.js';
import { GAME_COUNTS, MAX_SEED, type OwnDefinition } from '../storage.js';
import { define } from '../../../ui/define.js';
import { onValue } from '../../../ui/input.js';
import { Localized } from '../../../ui/localized.js';
import { controls } from '../../../ui/theme/controls.js';
import { fields, segmented } from '../../../ui/theme/fields.js';
import { copyIcon, plusIcon, settingsIcon, warningIcon } from '../../../ui/theme/icons.js';
import { scenery, sceneryStyles } from '../../../ui/theme/scenery.js';
import { sourceOf } from '../engine/definition.js';
import { describe, entrantsOf } from '../entrants.js';
import type { HandIn } from '../hand-in.js';
import { library, MAX_STRATEGIES } from '../library.js';
import { MAX_ENTRANTS, Run, type Entrant } from '../run.js';
import { labMessages } from '../messages/index.js';
import './editor.js';
import './inbox.js';
import './results.js';
import { labStyles } from './lab-styles.js';

const STARTERS: OwnDefinition[] = [
  { kind: 'hold', limit: 25 },
  { kind: 'rolls', limit: 5 },
  { kind: 'code', source: sourceOf({ kind: 'hold', limit: 15 }) },
];

const playIcon = html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
  <path d="M8 5l11 7-11 7z" />
</svg>`;

/** The last round robin, which is still there after a match against one of its entrants. */
let run: Run | undefined;

/** The strategy lab: the strategies, the round robin's settings and its results. */
export class Lab extends Localized {
  static override styles = [controls, fields, switchStyles, sceneryStyles, labStyles];

  @property({ attribute: false }) go?: Go;
  /** What the link that led here hands in. */
  @property({ attribute: false }) received?: HandIn;
  /** Whether the link led to a match against a strategy that is not here. */
  @property({ attribute: false }) missing = false;

  /** The id of the strategy in the editor. */
  @state() private editing?: string;
  @state() private pasting = false;

  readonly #messages = this.translator(labMessages);
  #unsubscribe?: () => void;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#unsubscribe = library.changed.subscribe(this.#redraw);
    addEventListener('storage', this.#redraw);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unsubscribe?.();
    removeEventListener('storage', this.#redraw);
    run?.stop();
  }

  override focus(options?: FocusOptions): void {
    void this.updateComplete.then(() => this.renderRoot.querySelector('h2')?.focus(options));
  }

  protected override render() {
    const messages = this.#messages();
    const { strategies, settings } = library;
    const all = entrantsOf(strategies, this.language);
    const entered = all.filter(({ id }) => !settings.leftOut.includes(id));
    const edited = strategies.find(({ id }) => id === this.editing);
    return html`
      <div class="scroll">
        <div class="lab">
          ${scenery()}
          <div class="bar"><slot name="menu"></slot>${languageSwitch(this.preferences)}</div>
          <div class="moon"><h2 tabindex="-1">${messages.title}</h2></div>
          <p class="intro">${messages.intro}</p>
          <div class="columns">
            <div class="stack">
              ${this.missing ? html`<p class="notice bad" role="alert">${messages.gone}</p>` : nothing}
              ${library.fault && html`<p class="notice bad" role="alert">${warningIcon()}${messages.notSaved}</p>`}
              <section class="card stack" aria-labelledby="strategies">
                <div class="row heading">
                  <h3 id="strategies">${messages.strategies}</h3>
                  <span class="hint">${messages.entered(entered.length)}</span>
                </div>
                <ul>
                  ${repeat(
                    all,
                    ({ id }) => id,
                    (one) => this.#row(one, entered.includes(one)),
                  )}
                </ul>
                ${strategies.length < MAX_STRATEGIES ? this.#adders() : html`<p class="notice">${messages.full(MAX_STRATEGIES)}</p>`}
              </section>
              <div class="card stack">${this.#settings()}</div>
            </div>
            ${
              run && run.status !== 'running'
                ? html`<dicebowl-lab-results
                    class="card"
                    .run=${run}
                    .play=${this.#play}
                  ></dicebowl-lab-results>`
                : html`<div class="card waiting">
                    ${piggyBank(run ? 'keen' : 'calm')}
                    <p class="hint">${messages.waiting}</p>
                  </div>`
            }
          </div>
        </div>
      </div>
      ${this.#dock(entered)}
      ${edited && html`<dicebowl-lab-editor .strategy=${edited} .play=${this.#play} @close=${() => (this.editing = undefined)}></dicebowl-lab-editor>`}
      ${
        this.received || this.pasting
          ? html`<dicebowl-lab-inbox
              .received=${this.received}
              @close=${this.#closeInbox}
            ></dicebowl-lab-inbox>`
          : nothing
      }
    `;
  }

  #row(entrant: Entrant, entered: boolean) {
    const messages = this.#messages();
    const { id, name, definition } = entrant;
    const does = describe(definition, messages);
    const toggle = () => {
      const others = library.settings.leftOut.filter((other) => other !== id);
      library.configure({ leftOut: entered ? [...others, id] : others });
    };
    const action = (label: string, icon: unknown, act: () => void) =>
      html`<button class="icon-button" aria-label=${label} title=${label} @click=${act}>
        ${icon}
      </button>`;
    return html`
      <li>
        <label>
          <input type="checkbox" .checked=${live(entered)} @change=${toggle} />
          <span
            ><bdi>${name}</bdi>
            ${does === name ? nothing : html`<span class="hint">${does}</span>`}</span
          >
        </label>
        ${definition.kind === 'level' ? nothing : action(messages.edit(name), settingsIcon(), () => (this.editing = id))}
        ${action(messages.playAgainst(name), playIcon, () => this.#play(entrant))}
      </li>
    `;
  }

  #adders() {
    const messages = this.#messages();
    const add = (definition: OwnDefinition) => {
      this.editing ??= library.add({ name: '', definition }).id;
    };
    return html`
      <div class="adders" role="group" aria-label=${messages.add}>
        ${STARTERS.map(
          (starter) =>
            html`<button class="button" @click=${() => add(starter)}>
              ${plusIcon()}${messages.kinds[starter.kind]}
            </button>`,
        )}
        <button class="button" @click=${() => (this.pasting = true)}>
          ${copyIcon()}${messages.paste}
        </button>
      </div>
    `;
  }

  #settings() {
    const messages = this.#messages();
    const { games, seed } = library.settings;
    const reseed = () => library.configure({ seed: String(Math.floor(1e6 * Math.random())) });
    return html`
      ${segmented({
        label: messages.games,
        value: games,
        options: GAME_COUNTS.map((count) => [count, count.toLocaleString(this.language)]),
        onChange: (games) => library.configure({ games }),
      })}
      <div class="field">
        <label for="seed">${messages.seed}</label>
        <div class="seed">
          <input
            id="seed"
            autocomplete="off"
            maxlength=${MAX_SEED}
            aria-describedby="seed-hint"
            .value=${live(seed)}
            @input=${onValue((seed) => library.configure({ seed: seed.slice(0, MAX_SEED) }))}
          />
          <button class="button" @click=${reseed}>${messages.newSeed}</button>
        </div>
        <p class="hint" id="seed-hint">${messages.seedHint}</p>
      </div>
    `;
  }

  #dock(entered: Entrant[]) {
    const messages = this.#messages();
    const running = run?.status === 'running';
    const extra = entered.length - MAX_ENTRANTS;
    const obstacle =
      entered.length < 2 ? messages.tooFew : extra > 0 ? messages.tooMany(MAX_ENTRANTS, extra) : '';
    const press = () => {
      if (running) run?.stop();
      else if (!obstacle) this.#start(entered);
    };
    return html`
      <div class="dock">
        ${running ? html`<progress aria-label=${messages.progress} value=${run?.done ?? 0}></progress>` : nothing}
        <p class="hint" role="status">${running ? nothing : obstacle}</p>
        <button
          class="button ${running ? '' : 'primary'}"
          aria-disabled=${!running && obstacle !== ''}
          @click=${press}
        >
          ${running ? messages.stop : messages.run}
        </button>
      </div>
    `;
  }

  #start(entrants: Entrant[]): void {
    const { games, seed } = library.settings;
    run = new Run(entrants, games, seed.trim());
    run.changed.subscribe(() => void this.#follow());
    this.requestUpdate();
  }

  async #follow(): Promise<void> {
    this.requestUpdate();
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('dicebowl-lab-results')?.focus();
  }

  readonly #redraw = () => this.requestUpdate();

  readonly #play = ({ id, definition }: Pick<Entrant, 'id' | 'definition'>) =>
    this.go?.(
      definition.kind === 'level'
        ? { at: 'game', info, attributes: { opponent: definition.level }, opening: 'new' }
        : { at: 'lab', query: `play=${id}`, opening: 'new' },
    );

  /** The strategy leaves the address, so that a reload does not offer it again. */
  readonly #closeInbox = () => {
    this.pasting = false;
    if (this.received) this.go?.({ at: 'lab' });
  };
}

define('dicebowl-lab', Lab);
