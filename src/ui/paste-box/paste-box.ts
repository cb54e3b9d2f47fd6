import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { faultInName } from '../../common/text.js';
import { define } from '../define.js';
import { onValue } from '../input.js';
import { Localized } from '../localized.js';
import { baseMessages } from '../messages/index.js';
import { controls } from '../theme/controls.js';
import { fields, segmented } from '../theme/fields.js';
import { grid } from './grid.js';
import { pasteMessages } from './messages/index.js';
import { ask, quote, withAnswer } from './questions.js';
import { readList, type ListFault, type Reading } from './reader/index.js';
import type { Answers, PastedName, Question } from './reader/types.js';
import { pasteStyles } from './styles.js';

export type { PastedName };

/** Those who are there already, whom a list may replace instead of joining. */
export interface Seated {
  count: number;
  replace: (names: string[]) => void;
  /** What replacing them is called, where it does more than that. */
  label?: string;
}

/** Takes a pasted list, shows how it reads it, asks where it must, and on a tap hands on the people. */
export class PasteBox extends Localized {
  static override styles = [controls, fields, pasteStyles];

  /** How many more can be seated. */
  @property({ attribute: false }) vacancies = 0;
  /** Whether it matters at which table the list puts each person. */
  @property({ type: Boolean }) tables = false;
  /** The button's label, where it does not seat them. */
  @property() action?: string;
  @property({ attribute: false }) seat?: (names: string[], list: PastedName[]) => void;
  @property({ attribute: false }) seated?: Seated;
  /** Says what else is wrong with a list, if anything. */
  @property({ attribute: false }) check?: (list: PastedName[]) => string | undefined;

  @state() private text = '';
  @state() private answers?: Answers;
  @state() private whole = false;
  @state() private replacing?: boolean;

  readonly #messages = this.translator(pasteMessages);
  #reading?: Reading | ListFault;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('text') || changed.has('answers') || changed.has('tables'))
      this.#reading = /\S/.test(this.text)
        ? readList(this.text, this.answers, this.tables)
        : undefined;
  }

  /** What it reads and its button would else be under the foot of a sheet. */
  protected override firstUpdated(): void {
    this.scrollIntoView({ block: 'center' });
  }

  protected override render() {
    const messages = this.#messages();
    const reading = typeof this.#reading === 'object' ? this.#reading : undefined;
    const fault = this.#fault();
    const list =
      reading && !reading.question && !fault && !this.#undecided ? reading.people : undefined;
    const seat = () => {
      if (!list) return this.#focusQuestion();
      (this.replacing ? this.seated?.replace : this.seat)?.(
        list.map(({ name }) => name),
        list,
      );
      this.#type('');
    };
    return html`
      <div class="stack">
        <label class="field">
          ${messages.label}
          <textarea
            rows="4"
            aria-describedby="reading"
            aria-invalid=${Boolean(fault)}
            ?data-unused=${Boolean(reading)}
            .value=${live(this.text)}
            @input=${onValue(this.#type)}
          ></textarea>
        </label>
        <div id="reading" class="stack" role="status">
          ${fault && html`<p class="hint bad">${fault}</p>`}
          ${reading?.question ? this.#question(reading.question) : reading && !fault ? this.#found(reading) : nothing}
        </div>
        ${reading?.people.length && !reading.question ? this.#replaceOrAdd() : nothing}
        <button class="button gold" aria-disabled=${!list} @click=${seat}>
          ${this.action ?? messages.seat}
        </button>
        ${reading?.grid.length ? this.#grid(reading) : nothing}
      </div>
    `;
  }

  /** One name is the reader's own, or a latecomer's, and not a list to be replaced. */
  get #seated(): Seated | undefined {
    return this.seated && this.seated.count > 1 ? this.seated : undefined;
  }

  get #undecided(): boolean {
    return this.#seated !== undefined && this.replacing === undefined;
  }

  #replaceOrAdd() {
    const [messages, seated] = [this.#messages(), this.#seated];
    return (
      seated &&
      html`<div class=${this.#undecided ? 'question' : ''}>
        ${segmented<boolean | undefined>({
          label: messages.seated(seated.count),
          value: this.replacing,
          options: [
            [true, seated.label ?? messages.replace],
            [false, messages.add],
          ],
          onChange: (replacing) => (this.replacing = replacing),
        })}
      </div>`
    );
  }

  /** Why the list cannot be taken, where no answer is awaited. */
  #fault(): string | undefined {
    const [messages, reading] = [this.#messages(), this.#reading];
    if (typeof reading !== 'object') return reading && messages.faults[reading];
    if (reading.question) return undefined;
    const { people } = reading;
    if (people.length === 0) return messages.faults.empty;
    for (const { name } of people) {
      const fault = faultInName(name);
      if (fault)
        return `${quote([name], messages)} ${baseMessages.in(this.language).refusals[fault]}`;
    }
    const room = this.vacancies + (this.replacing === false ? 0 : (this.#seated?.count ?? 0));
    if (people.length > room) return messages.tooMany(people.length, room);
    return this.check?.(people);
  }

  #found({ people, rows, grid }: Reading) {
    const messages = this.#messages();
    const names = people.map(({ name }) => name);
    const tables = [...new Set(people.map(({ table }) => table))].sort((a = 0, b = 0) => a - b);
    const at = (table?: number) =>
      people.flatMap((one) => (one.table === table ? one.name : [])).join(' · ');
    const namesakes = names.filter((name, index) => names.indexOf(name) < index);
    const leftOut = grid.flatMap((row, index) =>
      rows[index] === 'ignore' && /\p{L}/u.test(row.join('')) ? row.filter(Boolean).join(' ') : [],
    );
    return html`
      <div class="found hint" tabindex="0" role="group" aria-label=${messages.found(names.length)}>
        <p><b>${messages.found(names.length)}</b> ${tables.some(Boolean) ? nothing : at()}</p>
        ${tables.some(Boolean) ? tables.map((table) => html`<p><b>${table ? messages.table(table) : messages.anyTable}</b> ${at(table)}</p>`) : nothing}
      </div>
      ${namesakes.length > 0 ? html`<p class="hint">${messages.namesakes(quote(namesakes, messages))}</p>` : nothing}
      ${leftOut.length > 0 ? html`<p class="hint">${messages.leftOut(quote(leftOut, messages))}</p>` : nothing}
    `;
  }

  #question(question: Question) {
    const { text, options } = ask(question, this.#messages(), this.tables);
    const answer = async (given: Answers) => {
      this.#answer(given);
      await this.updateComplete;
      this.#focusQuestion();
    };
    return html`
      <div class="question stack" role="group" aria-labelledby="question">
        <p id="question" tabindex="-1">${text}</p>
        <div class="row">
          ${options.map(([label, given]) => html`<button class="button" data-means=${text + label} @click=${() => answer(given)}>${label}</button>`)}
        </div>
      </div>
    `;
  }

  #grid(reading: Reading) {
    const messages = this.#messages();
    const { tables, whole } = this;
    return html`
      <p class="hint"><b>${messages.grid}</b> · ${messages.gridHint}</p>
      ${grid({ reading, tables, whole, onWhole: () => (this.whole = true), onAnswer: this.#answer }, messages)}
      ${this.answers && html`<button class="button quiet" @click=${() => (this.answers = undefined)}>${messages.askAgain}</button>`}
    `;
  }

  /** The open question, or else the button that no longer waits for one. */
  #focusQuestion(): void {
    this.renderRoot.querySelector<HTMLElement>('#question, .question input, .gold')?.focus();
  }

  readonly #answer = (answer: Answers) => {
    this.answers = withAnswer(this.answers ?? {}, answer);
  };

  /** Answers are about rows and columns, which another text no longer has. */
  readonly #type = (text: string) => {
    this.text = text;
    this.answers = undefined;
    this.whole = false;
    if (!text) this.replacing = undefined;
  };
}

define('dicebowl-paste-box', PasteBox);
