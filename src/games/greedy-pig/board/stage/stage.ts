import { html, nothing } from 'lit';
import { define } from '../../../../ui/define.js';
import '../../../../ui/die/die.js';
import { face, faceStyles } from '../../../../ui/die/face.js';
import { styled } from '../../../../ui/styled.js';
import { controls } from '../../../../ui/theme/controls.js';
import { BoardPart } from '../../../../table/board/part.js';
import { piggyBank, type Mood } from '../../../../ui/theme/pig-art.js';
import { facesClass, roundName, type GreedyProps } from '../props.js';
import { classList, ownStanding, pupilStyles } from './pupils.js';
import { styles } from './styles.js';
import { greedyMessages } from '../../messages/index.js';

/** From about here on, a roll stands to lose more than it gains. */
const RISKY_POOL = 20;
/** So many of the round's dice are shown, the latest last. */
const SHOWN_DICE = 12;

function moodOf({ step: { state } }: GreedyProps): Mood {
  if (state.lost) return 'sad';
  if (state.phase !== 'round') return 'glad';
  if (state.pool === 0) return 'calm';
  return state.pool >= RISKY_POOL ? 'nervous' : 'keen';
}

/** The dice and the pool, and beside them the whole class or, for a pupil, how they stand. */
export class GreedyStage extends BoardPart<GreedyProps> {
  static override styles = [controls, faceStyles, styles, pupilStyles];

  readonly #messages = this.translator(greedyMessages);

  protected draw(props: GreedyProps) {
    const { rolls } = props.step.state;
    const pupils = facesClass(props) ? classList(props) : ownStanding(props);
    const look = {
      '--dicebowl-die-settle': `${props.motion === 'settling' ? props.duration : 0}ms`,
    };
    return html`
      <div
        class="stage ${props.players.length > 0 ? '' : 'alone'} ${facesClass(props) ? '' : 'own'}"
        ${styled(look)}
      >
        <div class="table">
          ${this.#round(props)} ${this.#arena(props)}
          <p class="rolls" role="group" aria-label=${this.#messages().rolls}>
            ${rolls.slice(-SHOWN_DICE / (rolls[0]?.length ?? 1)).map((dice) => html`<span>${dice.map((pips) => face(pips))}</span>`)}
          </p>
        </div>
        ${props.players.length > 0 ? pupils : this.#noList(props)}
      </div>
    `;
  }

  /** Said until the first roll. */
  #noList({ header, step }: GreedyProps) {
    return header.shared || step.rolls > 0
      ? nothing
      : html`<p class="hint">${this.#messages().noList}</p>`;
  }

  #round({ rules, step }: GreedyProps) {
    const messages = this.#messages();
    const { round, rounds, bust } = step.state;
    const skunk = rules.rules === 'skunk';
    const letters = [1, 2, 3, 4, 5].map(
      (at) => html`<i class=${at === round ? 'now' : ''}>${roundName(rules, at)}</i>`,
    );
    return html`
      <p class="round">
        ${skunk ? html`<span class="letters" aria-hidden="true">${letters}</span>` : nothing}
        <b class=${skunk ? 'unseen' : ''}>${messages.round(round, rounds)}</b>
        <span class="hint">${skunk ? messages.skunkRisk : messages.risk(bust)}</span>
      </p>
    `;
  }

  #arena(props: GreedyProps) {
    const messages = this.#messages();
    const { step, motion, rules, header } = props;
    const { pool, lost, rolls } = step.state;
    const thrown = motion !== 'still' || rolls.length > 0;
    // At rest the dice show a face that cannot be taken for a bust.
    const resting = rules.bust === 5 ? 6 : 5;
    const dice = (rules.rules === 'skunk' ? [0, 1] : [0]).map(
      (die) => html`
        <dicebowl-die
          aria-hidden=${motion === 'still' && thrown ? nothing : 'true'}
          .value=${(thrown ? props.dice[die] : undefined) ?? resting}
          .rolling=${motion === 'tumbling'}
        ></dicebowl-die>
      `,
    );
    return html`
      <div class="arena">
        <div class="set ${motion}" ?data-throws=${props.hasControls} data-means=${header.id}>
          <div class="moon"></div>
          <div class="drum"></div>
          <div class="dice ${rules.rules}">${dice}</div>
          <div class="bank">
            ${piggyBank(moodOf(props))}
            <p class="pool ${pool > 99 ? 'long' : ''}">${messages.pool} <b>${pool}</b></p>
          </div>
          ${lost ? html`<p class="stamp">${lost.scores ? messages.doubleBust : messages.bust(lost.pool)}</p>` : nothing}
        </div>
      </div>
    `;
  }
}

define('dicebowl-greedy-stage', GreedyStage);
