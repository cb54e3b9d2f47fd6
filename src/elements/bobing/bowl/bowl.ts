import { html, LitElement } from 'lit';
import { property } from 'lit/decorators.js';
import { define } from '../../base/define.js';
import { styled } from '../../base/styled.js';
import '../../die/die.js';
import { face, faceStyles } from '../../die/face.js';
import { bowlArt } from '../art/bowl.js';
import { afterFrame, moves } from '../motion.js';
import type { BobingScene } from '../telling.js';
import { sortedSpot, spotInFlight, transformOf } from './paths.js';
import { styles } from './styles.js';

export const TIMING = { tumble: 550, settle: 450 };

/** What lies in the bowl before the first throw. */
const AT_REST = [1, 2, 3, 4, 5, 6];
const FLIGHT_FRAMES = 25;

/**
 * The bowl and its six dice, which scatter as they land and then line up in order.
 *
 * @internal
 */
export class Bowl extends LitElement {
  static override styles = [faceStyles, styles];

  @property({ attribute: false }) scene?: BobingScene;

  /** The number of the throw whose dice are in flight. */
  #flying?: number;

  /** The dice line up a frame after their result shows: both at once would make a phone stutter. */
  protected override scheduleUpdate(): void | Promise<unknown> {
    const landed = this.#flying && this.scene?.motion === 'still' && moves(this.scene.tempo);
    return landed ? afterFrame().then(() => super.scheduleUpdate()) : super.scheduleUpdate();
  }

  protected override render() {
    if (!this.scene) return undefined;
    const { motion, dice, step, tempo } = this.scene;
    const thrown = dice.length > 0;
    const still = motion === 'still';
    const scoring = still ? step.state.context.last?.scoring : undefined;
    const spot = (die: number) =>
      still && thrown ? sortedSpot(die) : spotInFlight(still ? 0 : step.rolls + 1, die, 1);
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
      ${bowlArt()}
      <div
        class="dice ${motion}"
        aria-hidden=${!still || !thrown}
        ${styled({ '--dicebowl-die-settle': `${TIMING.settle * tempo}ms` })}
      >
        ${(thrown ? dice : AT_REST).map(
          (value, die) => html`
            <div class="spot" ${styled({ transform: transformOf(spot(die)), '--die': die })}>
              ${draw(value)}
            </div>
          `,
        )}
      </div>
    `;
  }

  protected override updated(): void {
    const { scene } = this;
    const flying = scene && scene.motion !== 'still' ? scene.step.rolls + 1 : undefined;
    if (flying === this.#flying) return;
    this.#flying = flying;
    if (!scene || !flying || !moves(scene.tempo)) return;
    // A flight has a fixed length. Where the faces are late, the dice spin on where it ended.
    const duration = (TIMING.tumble + TIMING.settle * 0.8) * scene.tempo;
    this.renderRoot.querySelectorAll('.spot').forEach((spot, die) => {
      const transform = Array.from({ length: FLIGHT_FRAMES }, (_, frame) =>
        transformOf(spotInFlight(flying, die, frame / (FLIGHT_FRAMES - 1))),
      );
      const flight = spot.animate({ transform }, duration);
      // Though finished it would outrank the line-up, which Chromium then runs on the main thread.
      flight.onfinish = () => flight.cancel();
    });
  }
}

define('dicebowl-bobing-bowl', Bowl);
