import { css, html } from 'lit';
import { state } from 'lit/decorators.js';
import type { Step } from '../../../../client/snapshot.js';
import type { BobingState } from '../../rules/index.js';
import { define } from '../../../../ui/define.js';
import { face } from '../../../../ui/die/face.js';
import { doubtIcon } from '../../../../ui/theme/icons.js';
import { firstStep, who } from '../../../../table/board/props.js';
import {
  cameTooLate,
  consequences,
  isThrownFor,
  resultName,
  verdict,
  type BobingProps,
} from '../narration.js';
import './confirm.js';
import { BobingSheet } from './sheet.js';
import { standings, winnings, winningsStyles } from './winnings.js';

const PAGE = 20;

/** With real dice, the throws that still stand are those that can be taken back. */
function stepOfRoll(props: BobingProps, roll: number) {
  if (!props.realDice) return props.steps[firstStep(props, ({ rolls }) => rolls >= roll)];
  let play = props.step.undoable;
  while (play && play.before.rolls >= roll) play = play.earlier;
  return props.steps[play?.index ?? -1];
}

const styles = css`
  .throws li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.1em 0.5em;
    padding: 0.45em 0;
    border-top: 1px solid var(--db-line);
  }
  .number {
    min-width: 1.6em;
    font-variant-numeric: tabular-nums;
  }
  .faces {
    gap: 0.45em;
    font-size: calc(0.85 * var(--db-em));
  }
  .result {
    grid-column: 2 / -1;
    font-size: 0.875em;
    overflow-wrap: anywhere;
  }
  .result strong {
    color: var(--db-gold-text);
  }
  .result .hint,
  .mark {
    display: block;
  }
  .mark {
    color: var(--db-red-text);
  }
  .pages {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
    font-size: 0.875em;
  }
  .pages .button {
    flex: 1;
    padding-inline: 0.4em;
  }
  @container (max-width: 19em) {
    .throws li {
      grid-template-columns: auto minmax(0, 1fr);
    }
    .faces,
    .result {
      grid-column: 1 / -1;
    }
  }
`;

/** Each player's tiers, and every throw since the scoreboard was last cleared, a page at a time. */
export class BobingScoreboard extends BobingSheet {
  static override styles = [BobingSheet.styles, winningsStyles, styles];

  /** The newest throw on an older page, which so stays still while play goes on. */
  @state() private top?: number;

  protected override willUpdate(): void {
    if ((this.top ?? 0) > (this.props?.step.state.throws ?? 0)) this.top = undefined;
  }

  protected draw(props: BobingProps) {
    const { throws } = props.step.state;
    const { scoreboard: messages, results } = this.messages();
    const top = this.top ?? throws;
    const numbers = Array.from({ length: Math.min(PAGE, top) }, (_, row) => top - row);
    const ownFirst = standings(props).sort((a, b) => Number(b.player.mine) - Number(a.player.mine));
    const cleared = props.step.rolls - throws;
    return html`
      <div class="stack">
        <h3>${this.names().players}</h3>
        ${winnings(props, results.nothingYet, ownFirst)}
        ${
          props.canCall && props.rules.mode === 'free'
            ? html`<dicebowl-bobing-confirm
                label=${messages.clear}
                question=${messages.confirmClear}
                answer=${messages.yesClear}
                @confirm=${() => props.request.call('clear')}
              ></dicebowl-bobing-confirm>`
            : undefined
        }
        <h3 id="throws">${messages.throws}</h3>
        <p class="hint">
          ${throws ? messages.range(top - numbers.length + 1, top, throws) : messages.empty}
        </p>
        ${throws > PAGE ? this.#pages(top, throws) : undefined}
        <ol class="plain throws" aria-labelledby="throws" ?hidden=${!throws}>
          ${numbers.map((number) => this.#row(props, stepOfRoll(props, cleared + number)))}
        </ol>
      </div>
    `;
  }

  #pages(top: number, throws: number) {
    const messages = this.messages().scoreboard;
    const turnTo = (label: string, to: number, enabled: boolean) => html`
      <button
        class="button"
        aria-disabled=${!enabled}
        @click=${() => enabled && (this.top = to < throws ? to : undefined)}
      >
        ${label}
      </button>
    `;
    return html`
      <div class="pages">
        ${turnTo(messages.newest, throws, top < throws)}
        ${turnTo(messages.newer, top + PAGE, top < throws)}
        ${turnTo(messages.older, top - PAGE, top > PAGE)}
        ${turnTo(messages.oldest, PAGE, top > PAGE)}
      </div>
    `;
  }

  #row(props: BobingProps, step?: Step<BobingState>) {
    const last = step?.state.last;
    if (!last) return undefined;
    const names = this.names();
    const [name, characters] = [verdict(last, names), resultName(last, names.hanzi)];
    const mark = step.mark && this.messages().scoreboard.marks[step.mark];
    return html`
      <li>
        <span class="hint number">${step.state.throws}</span>
        <strong><bdi>${who(props, last.seat).name}</bdi></strong>
        <span class="faces"
          >${last.dice.map((die) => face(die, !cameTooLate(last) && last.scoring.includes(die)))}</span
        >
        <p class="result">
          ${
            last.tier && !cameTooLate(last)
              ? html`<strong
                  >${name}${name === characters || this.language.startsWith('zh') ? undefined : html` <span lang="zh-Hans">(${characters})</span>`}</strong
                >`
              : name
          }
          <span class="hint">${consequences(props, step.state).join(names.stop)}</span>
          ${isThrownFor(step) ? html`<span class="hint">${names.thrownFor(who(props, last.seat).name)}</span>` : undefined}
          ${mark && html`<span class="mark">${doubtIcon()} ${mark}</span>`}
        </p>
      </li>
    `;
  }
}

define('dicebowl-bobing-scoreboard', BobingScoreboard);
