import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { define } from '../../base/define.js';
import { Lazy } from '../../base/lazy.js';
import { styled } from '../../base/styled.js';
import { ScenePart } from '../../game/scene-part.js';
import { controls } from '../../theme/controls.js';
import { coinStyles } from '../coins.js';
import '../log/log.js';
import { OddsController } from '../odds.js';
import { COACH, type PigScene } from '../scene.js';
import { solvingNote } from '../solving.js';
import { pigWords } from '../words/index.js';
import { arenaStyles } from './arena-styles.js';
import { arena } from './arena.js';
import { styles } from './styles.js';
import { trackStyles } from './track-styles.js';
import { tracks } from './tracks.js';

export const TIMING = { tumble: 350, settle: 400 };

/**
 * Pig's table: the tracks, the die and the pool, the coach and the running log.
 *
 * @internal
 */
export class PigStage extends ScenePart<PigScene> {
  static override styles = [controls, trackStyles, arenaStyles, coinStyles, styles];

  /** Whether the page's own strategy plays the computer seats. */
  @property({ type: Boolean }) custom = false;

  readonly #words = this.speak(pigWords);
  readonly #odds = new OddsController(this);
  readonly #coach = new Lazy(this, () => import('../coach/coach.js'));

  protected draw(scene: PigScene) {
    const words = this.#words();
    const { round, rounds, goal } = scene.step.state.context;
    const seats = scene.players.length;
    const look = {
      '--tempo': scene.tempo,
      '--seats': seats,
      '--dicebowl-die-settle': `${TIMING.settle * scene.tempo}ms`,
    };
    return html`
      <div class="stage ${seats > 3 ? 'crowded' : ''}" ${styled(look)}>
        <p class="round"><b>${words.round(round, rounds)}</b> ${words.goal(goal)}</p>
        ${tracks(scene, this.custom)} ${arena(scene)}
        <div class="aid">${this.#aid(scene)}</div>
        <dicebowl-pig-log .scene=${scene}></dicebowl-pig-log>
      </div>
    `;
  }

  /** Asks for the odds as soon as anyone will need them, so they are there by the second turn. */
  #aid(scene: PigScene) {
    const coached = scene.aids.includes(COACH) && scene.players.length === 2;
    const playsOptimal =
      scene.table.isHost && !this.custom && scene.players.some(({ level }) => level === 'optimal');
    if (!coached && !playsOptimal) return nothing;
    const odds = this.#odds.for(scene.rules.goal);
    if (!odds) return solvingNote(scene);
    if (!coached) return nothing;
    return this.#coach.render(
      scene.language,
      () => html`<dicebowl-pig-coach .scene=${scene} .odds=${odds}></dicebowl-pig-coach>`,
    );
  }
}

define('dicebowl-pig-stage', PigStage);
