import { css, html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import {
  accuracyOf,
  assess,
  figuresOf,
  verdictOf,
  type Assessment,
} from '../../rules/assessment.js';
import { reviewMatch } from '../../rules/review.js';
import type { Odds } from '../../rules/solver.js';
import { define } from '../../../../ui/define.js';
import { styled } from '../../../../ui/styled.js';
import { controls } from '../../../../ui/theme/controls.js';
import { who } from '../../../../table/board/props.js';
import { OddsController } from '../odds.js';
import type { PigProps } from '../props.js';
import { PigSheet } from '../sheets/sheet.js';

const styles = css`
  .stack {
    gap: 0.6em;
    padding: calc(0.6 * var(--db-em)) calc(0.8 * var(--db-em)) calc(0.8 * var(--db-em));
    overflow-wrap: break-word;
  }
  h2 {
    font-size: 1.25em;
  }
  .accuracy {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.7em;
    line-height: 1.25;
  }
  .accuracy > span {
    flex: 1 1 7em;
  }
  .accuracy .hint {
    display: block;
  }
  .ring {
    display: grid;
    flex: none;
    place-items: center;
    width: 3.7em;
    height: 3.7em;
    border-radius: 50%;
    background:
      radial-gradient(closest-side, var(--db-surface) 79%, #0000 81%),
      conic-gradient(var(--db-good) calc(var(--share) * 1%), var(--db-line) 0);
  }
  .split {
    height: 0.6em;
    border-radius: 0.3em;
    background: linear-gradient(90deg, var(--db-gold) var(--luck), var(--db-good) 0);
  }
  dl {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.15em calc(0.7 * var(--db-em));
    margin: 0;
    font-size: 0.9em;
    font-variant-numeric: tabular-nums;
  }
  dd {
    margin: 0;
    text-align: right;
  }
  dt:last-of-type,
  dd:last-of-type {
    font-weight: 700;
  }
`;

const signed = (points: number) => `${points < 0 ? '−' : '+'}${Math.abs(points)}%`;

/** After a match of two: how well each person chose, and how much of the result was the dice. */
export class PigAssessment extends PigSheet {
  static override styles = [controls, styles];

  readonly #odds = new OddsController(this);

  protected draw(props: PigProps) {
    const odds = this.#odds.for(props.rules.goal);
    const depends = [props.step, this.language, who(props, 0).name, who(props, 1).name];
    return odds ? guard(depends, () => this.#card(props, odds)) : nothing;
  }

  #card(props: PigProps, odds: Odds) {
    const messages = this.messages().assessment;
    const positions = props.steps.slice(0, props.step.index + 1).map(({ state }) => state);
    const rounds = reviewMatch(positions, odds);
    const people = props.players.filter(({ seat }) => props.step.seats[seat]?.member);
    const mine = people.filter((player) => player.mine);
    const seat = (mine[0] ?? people[0])?.seat ?? 0;
    const assessment = assess(rounds, seat);
    const rivals = assess(rounds, 1 - seat);
    if (!assessment || !rivals) return nothing;
    const player = { ...who(props, seat), you: mine.length === 1 };
    const rival = { ...who(props, 1 - seat), you: false };
    const { opening, luck, own, theirs, result } = figuresOf(assessment);
    const verdict = verdictOf(assessment, rivals);
    const share = verdict.luckShare;
    return html`
      <section class="card stack" aria-labelledby="title">
        <h2 id="title">${messages.title}</h2>
        <p>${messages.verdict(player, rival, verdict)}</p>
        ${people.map((person) => this.#accuracy(people.length > 1 ? person.name : '', assess(rounds, person.seat)))}
        ${
          share === undefined
            ? nothing
            : html`<div class="split" ${styled({ '--luck': `${share}%` })}></div>
                <p>${messages.share(share)}</p>`
        }
        <dl>
          <dt>${messages.opening(player)}</dt>
          <dd>${opening}%</dd>
          <dt>${messages.dice}</dt>
          <dd>${signed(luck)}</dd>
          <dt>${messages.mistakes(player)}</dt>
          <dd>−${own}%</dd>
          <dt>${messages.mistakes(rival)}</dt>
          <dd>+${theirs}%</dd>
          <dt>${messages.result}</dt>
          <dd>${result}%</dd>
        </dl>
      </section>
    `;
  }

  #accuracy(name: string, assessment: Assessment | undefined) {
    const messages = this.messages().assessment;
    const accuracy = assessment && accuracyOf(assessment);
    if (!assessment || accuracy === undefined) return nothing;
    return html`
      <p class="accuracy">
        <b class="ring" ${styled({ '--share': accuracy })}>${accuracy}%</b>
        <span>
          <b>${messages.accuracy}${name && html` · <bdi>${name}</bdi>`}</b>
          <span class="hint">${messages.best(assessment.best, assessment.decisions)}</span>
        </span>
      </p>
    `;
  }
}

define('dicebowl-pig-assessment', PigAssessment);
