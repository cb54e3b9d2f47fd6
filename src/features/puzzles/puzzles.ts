import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { piggyBank } from '../../ui/theme/pig-art.js';
import { OddsController, progressOf } from '../../games/pig/board/odds.js';
import { percent } from '../../games/pig/board/percent.js';
import { pigMessages } from '../../games/pig/messages/index.js';
import { puzzlesOf, reasonFor, type Move, type Puzzle } from '../../games/pig/rules/puzzles.js';
import { GOAL } from '../../games/pig/rules/settings.js';
import { puzzleAnswers, type Answers } from './storage.js';
import { define } from '../../ui/define.js';
import { Localized } from '../../ui/localized.js';
import '../../ui/share-button.js';
import '../../ui/sheet/sheet.js';
import { styled } from '../../ui/styled.js';
import { controls } from '../../ui/theme/controls.js';
import { checkIcon, closeIcon } from '../../ui/theme/icons.js';
import { seatColour } from '../../ui/theme/tokens.js';
import { dayOf, streakOn } from './streak.js';
import { styles } from './styles.js';
import { puzzleMessages } from './messages/index.js';

const goal = GOAL.usual;
const MOVES = ['hold', 'roll'] as const;

/** The answers since saving them first failed. They last as long as the page. */
let unsaved: Answers | undefined;

const readAnswers = (): Answers => unsaved ?? puzzleAnswers.read() ?? {};

/** A sheet with the day's roll-or-hold puzzles, and the reader's streak. It fires `close`. */
export class Puzzles extends Localized {
  static override styles = [controls, styles];

  /** Where others find the puzzles, if the page has an address for them. */
  @property({ attribute: false }) link?: string;

  @state() private day = dayOf(new Date());
  /** The answered puzzle that is on show. With none it is the next to answer, or the day's result. */
  @state() private reviewing?: number;

  readonly #messages = this.translator(puzzleMessages);
  readonly #tableMessages = this.translator(pigMessages);
  readonly #odds = new OddsController(this);
  #puzzles?: { day: string; list: Puzzle[] };

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('visibilitychange', this.#onReturn);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('visibilitychange', this.#onReturn);
  }

  protected override willUpdate(): void {
    const { day } = this;
    const odds = this.#odds.for(goal);
    if (odds && this.#puzzles?.day !== day) this.#puzzles = { day, list: puzzlesOf(day, odds) };
  }

  protected override render() {
    return html`
      <dicebowl-sheet
        heading=${this.#messages().title}
        @close=${() => this.dispatchEvent(new Event('close'))}
      >
        ${
          this.#puzzles
            ? this.#today(this.#puzzles.list)
            : html`<progress
                aria-label=${this.#tableMessages().solving}
                value=${progressOf(goal)}
              ></progress>`
        }
      </dicebowl-sheet>
    `;
  }

  #today(puzzles: Puzzle[]) {
    const messages = this.#messages();
    const all = readAnswers();
    const answers = all[this.day] ?? [];
    const index = this.reviewing ?? answers.length;
    const puzzle = puzzles[index];
    const streak = streakOn(this.day, all);
    return html`
      <div class="stack">
        <div class="row top">
          <div class="steps">
            ${puzzles.map(({ answer }, at) => this.#step(at, answers[at] && answers[at] === answer, at === index))}
          </div>
          ${puzzle && streak > 0 ? html`<span class="hint">${messages.streak(streak)}</span>` : nothing}
        </div>
        <div class="stack scene" tabindex="-1">
          ${
            puzzle
              ? this.#puzzle(puzzle, answers[index])
              : this.#result(
                  puzzles.map(({ answer }, at) => answer === answers[at]),
                  streak,
                )
          }
        </div>
        ${unsaved && html`<p class="notice">${messages.notSaved}</p>`}
        ${puzzle && this.#buttons(index, answers[index] !== undefined, answers.length >= puzzles.length)}
      </div>
    `;
  }

  #result(marks: boolean[], streak: number) {
    const messages = this.#messages();
    const right = marks.filter(Boolean).length;
    const score = messages.score(right, marks.length);
    // It says which were right, and gives no answer away.
    const text = [
      messages.shared(this.day),
      `${marks.map((mark) => (mark ? '✓' : '✗')).join(' ')}  ${score} · ${messages.streak(streak)}`,
      this.link ?? '',
    ].join('\n');
    return html`<div class="end">
      <div class="portrait">${piggyBank(right === marks.length ? 'crowned' : 'glad')}</div>
      <h3>${score}</h3>
      <p class="streak">${messages.streak(streak)}</p>
      <p class="hint">${messages.tomorrow}</p>
      <dicebowl-share-button .label=${messages.share} .text=${text.trim()}></dicebowl-share-button>
    </div>`;
  }

  #step(at: number, right: boolean | undefined, current: boolean) {
    return html`
      <button
        data-right=${right ?? nothing}
        aria-label=${this.#messages().step(at + 1, right)}
        aria-current=${current}
        ?disabled=${right === undefined}
        @click=${() => this.#show(at)}
      >
        ${right === undefined ? at + 1 : right ? checkIcon() : closeIcon()}
      </button>
    `;
  }

  #puzzle(puzzle: Puzzle, given: Move | undefined) {
    const messages = this.#messages();
    const { score, opponentScore, pool, answer } = puzzle;
    const track = (seat: number, name: string, banked: number, more: number) => html`
      <p
        class="track"
        ${styled({ '--seat': seatColour(seat), '--score': banked / goal, '--reach': (banked + more) / goal })}
      >
        <span>${name}</span> <b>${banked}${more > 0 ? html` <small>+${more}</small>` : nothing}</b
        ><i></i>
      </p>
    `;
    return html`
      <div>
        ${track(0, messages.you, score, pool)} ${track(1, messages.opponent, opponentScore, 0)}
      </div>
      ${
        given
          ? this.#explanation(puzzle, given === answer)
          : html`<div class="question">
                ${piggyBank(pool < 20 ? 'keen' : 'nervous')}
                <p>${this.#tableMessages().pool} <b>${pool}</b></p>
              </div>
              <p class="ask">${messages.question(goal)}</p>`
      }
    `;
  }

  #explanation(puzzle: Puzzle, right: boolean) {
    const messages = this.#messages();
    const { score, opponentScore, pool, worth, bust, answer } = puzzle;
    const how = {
      hold: messages.holding(pool, score + pool, opponentScore),
      roll: messages.rolling(percent(bust), percent((6 * worth.roll - bust) / 5)),
    };
    return html`
      <div>
        <h3 data-right=${right}>${messages.verdict(right, answer)}</h3>
        <p>${messages.reasons[reasonFor(puzzle, goal)]}</p>
      </div>
      <dl>
        ${MOVES.map(
          (move) => html`
            <div ?data-best=${move === answer}>
              <dt>${messages.worth(move, percent(worth[move]))}</dt>
              <dd class="hint">${how[move]}</dd>
            </div>
          `,
        )}
      </dl>
    `;
  }

  #buttons(index: number, answered: boolean, finished: boolean) {
    const messages = this.#messages();
    const button = (look: string, label: string, act: () => void) =>
      html`<button class="button ${look}" @click=${act}>${label}</button>`;
    return html`<div class="moves">
      ${
        answered
          ? button('gold', finished ? messages.result : messages.next, () => this.#show(undefined))
          : MOVES.map((move) =>
              button('primary', this.#tableMessages()[move], () => this.#answer(index, move)),
            )
      }
    </div>`;
  }

  #answer(index: number, move: Move): void {
    const all = readAnswers();
    const given = all[this.day] ?? [];
    // Another tab may have answered it meanwhile, and the first answer stands.
    const answers = given.length === index ? { ...all, [this.day]: [...given, move] } : all;
    unsaved = puzzleAnswers.write(answers) && answers;
    this.#show(index);
  }

  /** The focus goes to what is new, so that a screen reader reads it. */
  #show(index: number | undefined): void {
    this.reviewing = index;
    void this.updateComplete.then(() =>
      this.renderRoot.querySelector<HTMLElement>('.scene')?.focus(),
    );
  }

  readonly #onReturn = () => {
    const day = dayOf(new Date());
    if (day !== this.day) this.reviewing = undefined;
    this.day = day;
    this.requestUpdate();
  };
}

define('dicebowl-puzzles', Puzzles);
