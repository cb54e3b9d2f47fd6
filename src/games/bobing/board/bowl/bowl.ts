import { css, html, LitElement } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { BobingState } from '../../rules/index.js';
import { define } from '../../../../ui/define.js';
import '../../../../ui/die/die.js';
import { face, faceStyles } from '../../../../ui/die/face.js';
import { afterFrame, moves } from '../../../../ui/motion.js';
import { styled } from '../../../../ui/styled.js';
import { Throws } from '../../../../table/board/throws.js';
import { bowlArt } from '../art/bowl.js';
import { cameTooLate, type BobingProps } from '../narration.js';
import { scatteredSpot, sortedSpot, transformOf } from './spots.js';

const styles = css`
  :host {
    display: block;
    aspect-ratio: 10 / 9;
    cursor: pointer;
    touch-action: var(--db-flick);
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  /* Wherever a tap falls, it is on the bowl. */
  :host > * {
    pointer-events: none;
  }
  .bowl-art {
    display: block;
  }
  .spot {
    position: absolute;
    top: 35.5%;
    left: 42.5%;
    width: 15%;
    will-change: transform;
  }
  .dice,
  .shadow,
  .shadow::before {
    position: absolute;
    inset: 0;
  }
  .shadow::before {
    content: '';
    inset: 25% -28% -34% -18%;
    background: radial-gradient(closest-side, #3a0208b0 45%, #3a020800);
  }
  .cubes,
  .cubes .spot {
    transform-style: preserve-3d;
  }
  .cubes .shadow {
    transform: translateZ(-200px);
  }
  dicebowl-die {
    display: block;
    width: 100%;
    --dicebowl-die-tilt: rotateX(14deg) rotateY(-8deg);
    --dicebowl-die-spin: calc(380ms + var(--die) * 45ms);
    --dicebowl-die-phase: calc(var(--die) * -170ms);
  }

  .spot .die-face {
    position: relative;
    display: block;
    width: 100%;
    height: auto;
    aspect-ratio: 1;
    border-radius: 16%;
    box-shadow: 0 calc(var(--bowl) * 0.016) #d9c59c;
  }
  .spot .die-face:not([data-pips='1'], [data-pips='4']) {
    background-size: 23% 23%;
  }
  .spot .die-face[data-lit] {
    outline: calc(var(--bowl) * 0.012) solid #ffc54a;
    box-shadow: none;
  }
  /* No filter: under one, WebKit leaves out some of a cube's sides. */
  .spare {
    scale: 0.86;
  }
  @media (prefers-reduced-motion: no-preference) {
    .spot:not([data-recorded]) {
      transition: transform calc(var(--tempo) * 340ms) cubic-bezier(0.3, 0, 0.2, 1);
    }
    .still dicebowl-die {
      transition: scale calc(var(--tempo) * 340ms);
    }
  }
`;

const PLAIN = { tumble: 550, settle: 450 };
export const throws = new Throws<BobingState>(PLAIN, () => import('./recorded.js'));

/** What lies in the bowl before the first throw. */
const AT_REST = [1, 2, 3, 4, 5, 6];

/** The bowl and its six dice, which scatter as they land and then line up in order. */
export class Bowl extends LitElement {
  static override styles = [faceStyles, styles];

  @property({ attribute: false }) props?: BobingProps;

  #flying = false;

  /** The dice line up a frame after their result shows: both at once would make a phone stutter. */
  protected override scheduleUpdate(): void | Promise<unknown> {
    const landed = this.#flying && this.props?.motion === 'still' && moves(this.props.tempo);
    return landed ? afterFrame().then(() => super.scheduleUpdate()) : super.scheduleUpdate();
  }

  protected override render() {
    if (!this.props) return undefined;
    const { motion, dice, step, tempo } = this.props;
    const thrown = dice.length > 0;
    const still = motion === 'still';
    const { last } = step.state;
    const scoring = still && last && !cameTooLate(last) ? last.scoring : undefined;
    const spot = still && thrown ? sortedSpot : scatteredSpot;
    const draw = (value: number) => {
      const lit = scoring?.includes(value) ?? false;
      // Where nothing tumbles, flat faces say the same for a tenth of the drawing.
      if (tempo === 0) return face(value, lit);
      return html`<dicebowl-die
        class=${scoring?.length && !lit ? 'spare' : ''}
        .value=${value}
        ?rolling=${motion === 'tumbling'}
        ?lit=${lit}
      ></dicebowl-die>`;
    };
    return html`
      ${guard([], bowlArt)}
      <div
        class="dice ${motion} ${tempo ? 'cubes' : ''}"
        aria-hidden=${!still || !thrown}
        ${styled({ '--dicebowl-die-settle': `${PLAIN.settle * tempo}ms` })}
      >
        ${(thrown || this.props.realDice ? dice : AT_REST).map(
          (value, die) => html`
            <div class="spot" ${styled({ transform: transformOf(spot(die)), '--die': die })}>
              <div class="shadow"></div>
              ${draw(value)}
            </div>
          `,
        )}
      </div>
    `;
  }

  protected override updated(): void {
    if (!this.props) return;
    this.#flying = this.props.motion !== 'still';
    throws.follow(this, this, this.props);
  }
}

define('dicebowl-bobing-bowl', Bowl);
