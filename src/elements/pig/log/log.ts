import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { define } from '../../base/define.js';
import { face, faceStyles } from '../../die/face.js';
import { frameWords } from '../../frame/words/index.js';
import { ScenePart } from '../../game/scene-part.js';
import { controls } from '../../theme/controls.js';
import type { PigScene } from '../scene.js';
import { linesOf, type Line } from '../story.js';
import { pigWords } from '../words/index.js';
import { styles } from './styles.js';

/** Steps drawn at first, and added by each request for earlier ones. */
const PAGE = 16;
const MORE = 1000;

const line = ({ kind, text, face: pips }: Line) =>
  html`<p class=${kind}>${pips && html`<span aria-hidden="true">${face(pips)}</span>`}${text}</p>`;

/**
 * The running log. It draws only its latest steps, so a roll costs the same however long the match.
 *
 * @internal
 */
export class PigLog extends ScenePart<PigScene> {
  static override styles = [controls, faceStyles, styles];

  /** Opens with a long stretch of the match, for reading back. */
  @property({ type: Boolean }) long = false;
  @state() private more = 0;

  readonly #words = this.speak(pigWords);

  constructor() {
    super();
    // A roll's mark is in the frame's words.
    this.speak(frameWords);
  }

  protected draw(scene: PigScene) {
    const words = this.#words();
    const first = Math.max(0, scene.index - (this.long ? MORE : PAGE) - this.more);
    const indexes = Array.from({ length: scene.index - first + 1 }, (_, n) => first + n);
    const voice = JSON.stringify([
      scene.match.digest,
      scene.language,
      ...scene.players.map(({ name }) => name),
    ]);
    // The frame announces each move, so this region must not.
    return html`
      <div role="log" aria-live="off" aria-label=${words.log} tabindex="0">
        <div>
          ${
            first > 0
              ? html`<button class="button quiet" @click=${() => (this.more += MORE)}>
                  ${words.earlier}
                </button>`
              : nothing
          }
          ${repeat(
            indexes,
            (index) => index,
            (index) => guard([voice], () => linesOf(scene, index).map(line)),
          )}
        </div>
      </div>
    `;
  }
}

define('dicebowl-pig-log', PigLog);
