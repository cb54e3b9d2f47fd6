import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Outcome } from '../../../games/bobing/prizes.js';
import { after } from '../../../table/clock.js';
import { clock } from '../../base/clock.js';
import { define } from '../../base/define.js';
import { styled } from '../../base/styled.js';
import { faceStyles } from '../../die/face.js';
import { ScenePart } from '../../game/scene-part.js';
import { who } from '../../game/scene.js';
import { controls } from '../../theme/controls.js';
import { moonArt, moonStyles } from '../art/moon.js';
import { lanternArt, skyArt, skyStyles } from '../art/sky.js';
import '../bowl/bowl.js';
import { effectStyles } from '../effects/styles.js';
import { afterFrame, moves } from '../motion.js';
import { cheerFor, consequences, countdown, resultName } from '../telling.js';
import { wordsOf, type BobingScene } from '../telling.js';
import { poolStyles } from './pool-styles.js';
import { holderCard, tray } from './pool.js';
import { seatStyles } from './seat-styles.js';
import { seats } from './seats.js';
import { styles } from './styles.js';

const RESULT_MS = 5000;

/**
 * The bowl under the moon, with the players round it and the prizes beside it.
 *
 * @internal
 */
export class BobingStage extends ScenePart<BobingScene> {
  static override styles = [
    controls,
    faceStyles,
    skyStyles,
    moonStyles,
    effectStyles,
    styles,
    seatStyles,
    poolStyles,
  ];

  /** The latest throw, and what takes its result down. That is unset once it is down. */
  #outcome: Outcome | null = null;
  #cancelFade?: () => void;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#takeResultDown();
  }

  protected override willUpdate(): void {
    const { scene } = this;
    if (!scene) return;
    const { last } = scene.step.state.context;
    if (last !== this.#outcome || scene.motion !== 'still') this.#takeResultDown();
    if (last === this.#outcome) return;
    this.#outcome = last;
    if (!last) return;
    this.#cancelFade = after(clock, RESULT_MS, () => {
      this.#takeResultDown();
      this.requestUpdate();
    });
    if (scene.fresh && last.tier && moves(scene.tempo)) void this.#flourish(last, scene);
  }

  #takeResultDown(): void {
    this.#cancelFade?.();
    this.#cancelFade = undefined;
  }

  async #flourish(outcome: Outcome, { rules, tempo }: BobingScene): Promise<void> {
    // Play loses nothing where this cannot be fetched.
    const effects = await import('../effects/flourish.js').catch(() => undefined);
    // The result has one frame to itself, and the dice that line up have the next.
    await afterFrame().then(afterFrame);
    if (outcome === this.#outcome) {
      effects?.flourish(this.renderRoot, outcome, cheerFor(outcome, rules), tempo);
    }
  }

  protected draw(scene: BobingScene) {
    const shown = this.#cancelFade && this.#outcome;
    const cheer = shown && cheerFor(shown, scene.rules);
    const prizes = scene.rules.mode === 'prizes';
    const nearing = countdown(scene);
    const rows = Math.ceil(scene.players.length / 2);
    const words = wordsOf(scene);
    return html`
      <div class="stage" data-cheer=${cheer ?? ''} ${styled({ '--tempo': scene.tempo })}>
        ${skyArt()}
        <div class="lanterns">${lanternArt()}${lanternArt()}${lanternArt()}${lanternArt()}</div>
        <div class="arena">
          <div class="table" data-rows=${rows} ${styled({ '--rows': rows })}>
            <div class="moon">
              ${moonArt()}
              <div class="inscription" aria-hidden="true">
                ${shown?.tier && keyed(shown, html`<p class="brush">${words.hanzi.tiers[shown.tier]}</p>`)}
              </div>
            </div>
            <dicebowl-bobing-bowl .scene=${scene}></dicebowl-bobing-bowl>
            <div class="caption">
              ${shown ? keyed(shown, plaque(scene, shown)) : welcome(scene)}
            </div>
            ${nearing && html`<p class="countdown ${scene.step.state.value}">${nearing}</p>`}
            ${seats(scene)}
          </div>
        </div>
        ${prizes ? [holderCard(scene), tray(scene)] : undefined}
        <div class="effects" aria-hidden="true"></div>
      </div>
    `;
  }
}

function plaque(scene: BobingScene, outcome: Outcome) {
  const words = wordsOf(scene);
  const told = consequences(scene, scene.step.state).join(words.stop);
  return html`
    <div class="plaque">
      <strong>${resultName(outcome, words)}</strong>
      <p>${told || who(scene, outcome.seat).name}</p>
    </div>
  `;
}

const welcome = (scene: BobingScene) =>
  scene.step.rolls === 0 && scene.motion === 'still'
    ? html`<div class="plaque welcome"><p>${wordsOf(scene).welcome}</p></div>`
    : undefined;

define('dicebowl-bobing-stage', BobingStage);
