import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { preload } from '../../../../common/loader.js';
import { after } from '../../../../common/clock.js';
import type { Outcome } from '../../rules/prizes.js';
import { clock } from '../../../../ui/clock.js';
import { define } from '../../../../ui/define.js';
import { faceStyles } from '../../../../ui/die/face.js';
import { afterFrame, moves } from '../../../../ui/motion.js';
import { styled } from '../../../../ui/styled.js';
import { controls } from '../../../../ui/theme/controls.js';
import { BoardPart } from '../../../../table/board/part.js';
import { rollMeaning, who, withVerdict } from '../../../../table/board/props.js';
import { moonArt, moonStyles } from '../art/moon.js';
import { lanternArt, skyArt, skyStyles } from '../art/sky.js';
import '../bowl/bowl.js';
import { effectStyles } from '../effects/styles.js';

import {
  cameTooLate,
  cheerFor,
  consequences,
  countdown,
  verdict,
  messagesOf,
  type BobingProps,
} from '../narration.js';
import { largeTextStyles } from './large-text-styles.js';
import { poolStyles } from './pool-styles.js';
import { holderCard, tray } from './pool.js';
import { SeatRoom } from './seat-room.js';
import { seatStyles } from './seat-styles.js';
import { longestWord, seats } from './seats.js';
import { styles } from './styles.js';

const RESULT_MS = 5000;
/** With more rows of seats than this, a name card has one line. */
const ROOMY_ROWS = 8;

/** The bowl under the moon, with the players round it and the prizes beside it. */
export class BobingStage extends BoardPart<BobingProps> {
  static override styles = [
    controls,
    faceStyles,
    skyStyles,
    moonStyles,
    effectStyles,
    styles,
    seatStyles,
    poolStyles,
    largeTextStyles,
  ];

  readonly #room = new SeatRoom(this);

  /** The latest throw, and what takes its result down. That is unset once it is down. */
  #outcome: Outcome | null = null;
  #cancelFade?: () => void;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#takeResultDown();
  }

  protected override willUpdate(): void {
    if (!this.props) return;
    const props = withVerdict(this.props);
    const { last } = props.step.state;
    if (last !== this.#outcome || props.motion !== 'still') this.#takeResultDown();
    if (last === this.#outcome) return;
    this.#outcome = last;
    if (!last || props.step.standing.quick === 'unshown') return;
    // Its time counts from when the turn moves on.
    const verdict = this.props.motion === 'landed' ? props.duration : 0;
    this.#cancelFade = after(clock, verdict + RESULT_MS, () => {
      this.#takeResultDown();
      this.requestUpdate();
    });
    const thrown = props.fresh && props.step.entry?.type !== 'undo';
    if (thrown && last.tier && moves(props.tempo)) void this.#flourish(last, props);
  }

  #takeResultDown(): void {
    this.#cancelFade?.();
    this.#cancelFade = undefined;
  }

  async #flourish(outcome: Outcome, { rules, tempo }: BobingProps): Promise<void> {
    // Play loses nothing where this cannot be fetched.
    const effects = await preload(() => import('../effects/flourish.js'));
    // The result has one frame to itself, and the dice that line up have the next.
    await afterFrame().then(afterFrame);
    if (outcome === this.#outcome) {
      effects?.flourish(this.renderRoot, outcome, cheerFor(outcome, rules), tempo);
    }
  }

  protected draw(props: BobingProps) {
    const judged = withVerdict(props);
    // At a real bowl a result stays up while its prize is handed over.
    const shown = props.realDice ? this.#outcome : this.#cancelFade && this.#outcome;
    const cheer = shown && cheerFor(shown, props.rules);
    const prizes = props.rules.mode === 'prizes';
    const nearing = countdown(props);
    const rows = Math.ceil(Math.min(props.players.length, this.#room.count) / 2);
    const messages = messagesOf(props);
    return html`
      <div class="stage" data-cheer=${cheer ?? ''} ${styled({ '--tempo': props.tempo })}>
        ${guard([], backdrop)}
        <div class="arena">
          <div
            class="table ${rows > ROOMY_ROWS ? 'dense' : ''}"
            data-rows=${rows}
            ${styled({ '--rows': rows, '--widest': Math.max(...props.players.map(longestWord)) })}
          >
            <div class="moon">
              ${guard([], moonArt)}
              <div class="inscription" aria-hidden="true">
                ${cheer && shown.tier && keyed(shown, html`<p class="brush">${messages.hanzi.tiers[shown.tier]}</p>`)}
              </div>
            </div>
            <dicebowl-bobing-bowl
              data-throws
              data-means=${rollMeaning(props)}
              .props=${judged}
            ></dicebowl-bobing-bowl>
            <div class="caption">
              ${shown ? keyed(shown, plaque(judged, shown)) : welcome(props)}
            </div>
            ${nearing && html`<p class="countdown ${props.step.state.phase}">${nearing}</p>`}
            ${seats(props, this.#room.count)}
          </div>
        </div>
        ${prizes ? [holderCard(props), tray(props)] : undefined}
        <div class="effects" aria-hidden="true"></div>
      </div>
    `;
  }
}

const backdrop = () => html`
  ${skyArt()}
  <div class="lanterns">${lanternArt()}${lanternArt()}${lanternArt()}${lanternArt()}</div>
`;

function plaque(props: BobingProps, outcome: Outcome) {
  const messages = messagesOf(props);
  const told = consequences(props, props.step.state).join(messages.stop);
  const late = cameTooLate(outcome);
  return html`
    <div class="plaque">
      <strong>${late ? told : verdict(outcome, messages)}</strong>
      <p>${(!late && told) || who(props, outcome.seat).name}</p>
    </div>
  `;
}

const welcome = (props: BobingProps) =>
  props.step.rolls === 0 && props.motion === 'still'
    ? html`<div class="plaque welcome">
        <p>${messagesOf(props)[props.realDice && props.canAct ? 'realWelcome' : 'welcome']}</p>
      </div>`
    : undefined;

define('dicebowl-bobing-stage', BobingStage);
