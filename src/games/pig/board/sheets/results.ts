import { html, nothing } from 'lit';
import { define } from '../../../../ui/define.js';
import { styled } from '../../../../ui/styled.js';
import { controls } from '../../../../ui/theme/controls.js';
import { pictureButton } from '../../../../table/picture/button.js';
import { levelName } from '../../../../table/board/info.js';
import { who } from '../../../../table/board/props.js';
import { piggyBank } from '../../../../ui/theme/pig-art.js';
import { info } from '../../info.js';
import { levelAbove } from '../../rules/settings.js';
import { coins, coinStyles } from '../coins.js';
import '../log/log.js';
import type { PigProps } from '../props.js';
import '../review/assessment.js';
import '../review/review.js';
import { poster } from './poster.js';
import { PigSheet } from './sheet.js';
import { resultsStyles, tallyStyles } from './styles.js';
import { tally } from './tally.js';

export class PigResults extends PigSheet {
  static override styles = [controls, coinStyles, tallyStyles, resultsStyles];

  protected draw(props: PigProps) {
    const messages = this.messages();
    const { state, standing } = props.step;
    const drawn = state.phase === 'drawn';
    const [leader = 0] = standing.winners ?? [];
    const [me, ...others] = props.players.filter(({ mine }) => mine);
    const reader = others.length === 0 ? me : undefined;
    const beaten = reader && !standing.winners?.includes(reader.seat) ? reader : undefined;
    const byComputer = !props.step.seats[leader]?.member;
    const lost = !drawn && (beaten !== undefined || byComputer);
    const [best = 0, next = 0] = [...state.roundsWon].sort((a, b) => b - a);
    const tallied = beaten ? [state.roundsWon[beaten.seat], best] : [best, next];
    const winner = who(props, leader);
    const headline = drawn
      ? messages.even
      : beaten
        ? messages.console(beaten)
        : byComputer
          ? messages.computerWon(winner)
          : messages.congratulate(winner);
    return html`
      <div class="results" ${styled({ '--tempo': props.tempo })}>
        <div class="stack">
          <div class="hero">
            <div class="portrait" aria-hidden="true">
              ${piggyBank(drawn ? 'keen' : lost ? 'sad' : 'crowned')}<b>${tallied.join('–')}</b>
              ${!drawn && !lost && props.fresh ? coins(32) : nothing}
            </div>
            <h2>${headline}</h2>
            ${drawn ? html`<p>${messages.oneMore}</p>` : this.#nextLevel(props)}
          </div>
          <div class="card">${tally(props)}</div>
          ${pictureButton(props, () => poster(props))}
          ${props.players.length === 2 ? html`<dicebowl-pig-assessment .props=${props}></dicebowl-pig-assessment>` : nothing}
        </div>
        <div class="stack">
          ${props.players.length === 2 ? html`<dicebowl-pig-review class="card" .props=${props}></dicebowl-pig-review>` : nothing}
          <dicebowl-pig-log long .props=${props}></dicebowl-pig-log>
        </div>
      </div>
    `;
  }

  /** For someone who has just beaten the computer alone. */
  #nextLevel({ players, step, playAgainst, language }: PigProps) {
    const [winner = 0] = step.standing.winners ?? [];
    const level = levelAbove(step.seats.filter((_, seat) => seat !== winner));
    if (!playAgainst || !level || !players[winner]?.mine) return nothing;
    return html`<button class="button gold" data-deliberate @click=${() => playAgainst(level)}>
      ${this.messages().nextLevel(levelName(info, language, level, players.length))}
    </button>`;
  }
}

define('dicebowl-pig-results', PigResults);
