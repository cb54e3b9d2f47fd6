import { html } from 'lit';
import type { Board } from '../../table/board/board.js';
import type { BoardProps } from '../../table/board/props.js';
import { GameElement } from '../../table/element/game-element.js';
import { define } from '../../ui/define.js';
import { info } from './info.js';
import { messages } from './messages/index.js';
import highDie, { type HighDie } from './rules/index.js';

const scores = ({ players, step }: BoardProps<unknown, HighDie>) =>
  html`<ul>
    ${players.map(({ name }, seat) => html`<li>${name}: ${step.state.scores[seat]}</li>`)}
  </ul>`;

const board: Board<unknown, HighDie> = {
  game: highDie,
  info,
  timing: () => ({ tumble: 0, settle: 0 }),
  pause: () => 100,
  stage: scores,
  rollLabel: ({ language }) => messages.in(language).roll,
  headline: ({ language }) => messages.in(language).over,
  announce: ({ step }) => step.dice.join(),
  cue: () => undefined,
  sheets: () =>
    Promise.resolve({
      rules: ({ language }) => html`<p>${messages.in(language).rules}</p>`,
      scoreboard: scores,
      results: scores,
      bigBoard: () => Promise.resolve({ stage: scores, results: scores }),
    }),
};

class DicebowlHighDie extends GameElement<unknown, HighDie> {
  readonly board = board;

  protected choices() {
    return { settings: {} };
  }
}

define('dicebowl-high-die', DicebowlHighDie);
