import { css, html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { define } from '../../../../ui/define.js';
import { face, faceStyles } from '../../../../ui/die/face.js';
import { controls } from '../../../../ui/theme/controls.js';
import { BoardPart } from '../../../../table/board/part.js';
import { linesOf, type Line } from '../narration.js';
import type { PigProps } from '../props.js';
import { pigMessages } from '../../messages/index.js';

const styles = css`
  :host {
    display: grid;
    min-height: 0;
    font-size: 0.8125em;
    line-height: 1.35;
    border-radius: 1em;
    background: var(--db-wash);
  }
  /* A reversed column stays scrolled to its end as lines arrive. */
  [role='log'] {
    display: flex;
    flex-direction: column-reverse;
    max-height: inherit;
    padding: 0.35em 0.8em;
    overflow: hidden auto;
    overflow-wrap: anywhere;
    scrollbar-width: thin;
    border-radius: inherit;
    outline-offset: -0.18em;
  }
  [role='log']:not(:focus-visible) {
    mask: linear-gradient(#0000, #000 0.6em);
  }
  p {
    display: flex;
    padding: 0.12em 0;
  }
  p > span {
    margin-right: 0.6em;
    font-size: 0.75em;
    line-height: 1.7;
  }
  .turn {
    color: var(--db-muted);
  }
  .bust {
    color: var(--db-red-text);
  }
  .hold {
    color: var(--db-good);
  }
  .heading,
  .win {
    color: var(--db-gold-text);
    font-weight: 700;
  }
`;

/** Steps drawn at first, and added by each request for earlier ones. */
const PAGE = 16;
const MORE = 1000;

const line = ({ kind, text, face: pips }: Line) =>
  html`<p class=${kind}>${pips && html`<span aria-hidden="true">${face(pips)}</span>`}${text}</p>`;

/**
 * The running log. It draws only its latest steps, so a roll costs the same however long the match.
 */
export class PigLog extends BoardPart<PigProps> {
  static override styles = [controls, faceStyles, styles];

  /** Opens with a long stretch of the match, for reading back. */
  @property({ type: Boolean }) long = false;
  @state() private more = 0;

  readonly #messages = this.translator(pigMessages);

  protected draw(props: PigProps) {
    const messages = this.#messages();
    const first = Math.max(0, props.step.index - (this.long ? MORE : PAGE) - this.more);
    const indexes = Array.from({ length: props.step.index - first + 1 }, (_, n) => first + n);
    const voice = JSON.stringify([
      props.header.id,
      props.language,
      ...props.players.map(({ name }) => name),
    ]);
    // The frame announces each move, so this region must not.
    return html`
      <div role="log" aria-live="off" aria-label=${messages.log} tabindex="0">
        <div>
          ${
            first > 0
              ? html`<button class="button quiet" @click=${() => (this.more += MORE)}>
                  ${messages.earlier}
                </button>`
              : nothing
          }
          ${repeat(
            indexes,
            (index) => index,
            (index) => guard([voice], () => linesOf(props, index).map(line)),
          )}
        </div>
      </div>
    `;
  }
}

define('dicebowl-pig-log', PigLog);
