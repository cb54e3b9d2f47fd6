import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { rivalOf, scoreOf } from '../../rules/position.js';
import { costliest, reviewMatch, type RoundReview, type Slip } from '../../rules/review.js';
import type { Odds } from '../../rules/solver.js';
import { define } from '../../../../ui/define.js';
import { controls } from '../../../../ui/theme/controls.js';
import { who } from '../../../../table/board/props.js';
import { OddsController } from '../odds.js';
import { percent } from '../percent.js';
import type { PigProps } from '../props.js';
import { PigSheet } from '../sheets/sheet.js';
import { solvingNote } from '../solving.js';
import { chart } from './chart.js';
import { styles } from './styles.js';

const SLIPS_SHOWN = 5;

/** A two-player match in hindsight: each round's chances, and the costliest decisions. */
export class PigReview extends PigSheet {
  static override styles = [controls, styles];

  readonly #odds = new OddsController(this);

  protected draw(props: PigProps) {
    const odds = this.#odds.for(props.rules.goal);
    const depends = [props.step, odds, this.language, who(props, 0).name, who(props, 1).name];
    return html`
      <div class="stack">
        <h2>${this.messages().review}</h2>
        ${odds ? guard(depends, () => this.#review(props, odds)) : solvingNote(props)}
      </div>
    `;
  }

  #review(props: PigProps, odds: Odds) {
    const messages = this.messages();
    const steps = props.steps.slice(0, props.step.index + 1);
    const rounds = reviewMatch(
      steps.map(({ state }) => state),
      odds,
    );
    // A computer's slips teach the people at the table nothing about their own play.
    const slips = rounds
      .flatMap((round) => round.slips)
      .filter(({ position }) => props.step.seats[position.seat]?.member);
    const worst = costliest(slips, SLIPS_SHOWN);
    return html`
      <p class="hint">${messages.reviewIntro}</p>
      ${rounds.map((round) => this.#round(props, round, worst))}
      <h3>${messages.costliest}</h3>
      ${
        worst.length > 0
          ? html`<ol>
              ${worst.map((slip, rank) => this.#slip(props, slip, rank))}
            </ol>`
          : html`<p>${messages.flawless}</p>`
      }
    `;
  }

  #round(props: PigProps, review: RoundReview, worst: Slip[]) {
    const messages = this.messages();
    const title = messages.roundNumber(review.round);
    const subject = messages.chance(who(props, 0));
    const open = review.chances.slice(0, -1);
    const range = [Math.min(...open), Math.max(...open)] as const;
    return html`
      <figure>
        <figcaption><b>${title}</b> <span class="hint clip">${subject}</span></figcaption>
        ${chart(review, worst, messages.chart(subject, percent(range[0]), percent(range[1])))}
      </figure>
    `;
  }

  #slip(props: PigProps, { position, move, worth, cost }: Slip, rank: number) {
    const messages = this.messages();
    const { seat, pool, round } = position;
    return html`
      <li>
        <b class="dot" aria-hidden="true">${rank + 1}</b>
        <p>
          ${messages.slip(who(props, seat), move, pool, scoreOf(position), rivalOf(position).score)}
          <span class="hint"
            >${messages.roundNumber(round)} ·
            ${messages.worth(percent(worth.roll), percent(worth.hold))}</span
          >
        </p>
        <p class="cost"><span class="hint">${messages.cost}</span> ${percent(cost)}</p>
      </li>
    `;
  }
}

define('dicebowl-pig-review', PigReview);
