import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { piggyBank } from '../../../ui/theme/pig-art.js';
import { info } from '../../../games/pig/info.js';
import { appMessages } from '../../../app/messages/index.js';
import type { Go } from '../../../app/place.js';
import { languageSwitch, switchStyles } from '../../../app/switches.js';
import { define } from '../../../ui/define.js';
import { Localized } from '../../../ui/localized.js';
import { controls } from '../../../ui/theme/controls.js';
import { fields } from '../../../ui/theme/fields.js';
import { warningIcon } from '../../../ui/theme/icons.js';
import { scenery, sceneryStyles } from '../../../ui/theme/scenery.js';
import { classPicker } from '../../class/picker.js';
import { classes } from '../../class/store/classes.js';
import { entrantsOf } from '../entrants.js';
import { findingsOf, keepFindings, type Findings } from '../findings.js';
import type { HandIn } from '../hand-in.js';
import { library } from '../library.js';
import { MAX_ENTRANTS, Run, type Entrant } from '../run.js';
import { labMessages } from '../messages/index.js';
import './editor.js';
import './inbox.js';
import './results.js';
import { labStyles } from './lab-styles.js';
import { settingsForm } from './settings.js';
import { strategyList } from './strategy-list.js';

/** The strategy lab: the strategies, the round robin's settings and its results. */
export class Lab extends Localized {
  static override styles = [controls, fields, switchStyles, sceneryStyles, labStyles];

  @property({ attribute: false }) go?: Go;
  /** What the link that led here hands in. */
  @property({ attribute: false }) received?: HandIn;
  /** Whether the link led to a match against a strategy that is not here. */
  @property({ attribute: false }) missing = false;
  /** The id of the kept results to show. By default they are the class's latest. */
  @property({ attribute: false }) ranking?: string;

  /** The id of the strategy in the editor. */
  @state() private editing?: string;
  @state() private pasting = false;
  @state() private run?: Run;
  @state() private findings?: Findings;
  @state() private unsaved = false;

  readonly #messages = this.translator(labMessages);
  #subscriptions: (() => void)[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    this.#subscriptions = [
      library.changed.subscribe(this.#redraw),
      classes.changed.subscribe(() => void this.#showKept()),
    ];
    void this.#showKept();
    addEventListener('storage', this.#redraw);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const unsubscribe of this.#subscriptions) unsubscribe();
    removeEventListener('storage', this.#redraw);
    this.run?.stop();
  }

  override focus(options?: FocusOptions): void {
    void this.updateComplete.then(() => this.renderRoot.querySelector('h2')?.focus(options));
  }

  protected override render() {
    const messages = this.#messages();
    const { run, findings } = this;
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
              ${this.unsaved ? html`<p class="notice bad" role="alert">${warningIcon()}${messages.resultsNotSaved}</p>` : nothing}
              ${classes.current && this.#class()} ${this.#list(all, entered)}
              <div class="card stack">${settingsForm(this.language)}</div>
            </div>
            ${
              findings && !run
                ? html`<dicebowl-lab-results
                    class="card"
                    .run=${findings}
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

  #class() {
    const messages = this.#messages();
    return html`
      <div class="card entry">
        ${classPicker(messages.class)}
        <button class="button" @click=${() => this.go?.({ at: 'classes' })}>
          ${appMessages.in(this.language).classes}
        </button>
      </div>
    `;
  }

  #list(all: Entrant[], entered: Entrant[]) {
    return strategyList({
      language: this.language,
      all,
      entered,
      add: (definition) => (this.editing ??= library.add({ name: '', definition }).id),
      paste: () => (this.pasting = true),
      edit: (id) => (this.editing = id),
      play: this.#play,
    });
  }

  #dock(entered: Entrant[]) {
    const messages = this.#messages();
    const { run } = this;
    const running = run !== undefined;
    const extra = entered.length - MAX_ENTRANTS;
    const obstacle =
      entered.length < 2 ? messages.tooFew : extra > 0 ? messages.tooMany(MAX_ENTRANTS, extra) : '';
    const press = () => {
      if (run) run.stop();
      else if (!obstacle) void this.#start(entered);
    };
    return html`
      <div class="dock">
        ${running ? html`<progress aria-label=${messages.progress} value=${run.done}></progress>` : nothing}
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

  async #start(entrants: Entrant[]): Promise<void> {
    const { games, seed } = library.settings;
    const classId = classes.currentId;
    const run = (this.run = new Run(entrants, games, seed.trim()));
    run.changed.subscribe(this.#redraw);
    const findings = await run.findings;
    this.run = undefined;
    const keeping = keepFindings(classId, findings);
    if (classId === classes.currentId) await this.#show(findings);
    this.unsaved = !(await keeping);
  }

  async #showKept(): Promise<void> {
    const classId = classes.currentId;
    this.findings = undefined;
    this.requestUpdate();
    const findings = await findingsOf(classId, this.ranking);
    if (classId !== classes.currentId) return;
    if (this.ranking) await this.#show(findings);
    else this.findings ??= findings;
    this.ranking = undefined;
  }

  /** Shows results, and takes the reader to them. */
  async #show(findings: Findings | undefined): Promise<void> {
    this.findings = findings;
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
