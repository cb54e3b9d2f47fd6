import { css, html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import * as v from 'valibot';
import type { Primer } from '../../../../table/board/info.js';
import { define } from '../../../../ui/define.js';
import { face, faceStyles } from '../../../../ui/die/face.js';
import { Localized } from '../../../../ui/localized.js';
import { controls } from '../../../../ui/theme/controls.js';
import { sheetMessages } from '../../messages/index.js';
import { ranksInOrder } from '../../rules/judge.js';
import { TIERS, type Tier } from '../../rules/ranks.js';
import { settingsSchema, settle, type BobingRules } from '../../rules/settings.js';
import { messagesOf } from '../narration.js';

const styles = css`
  :host {
    display: grid;
    gap: 0.4em;
  }
  ul {
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.1em 0.6em;
    padding: 0.25em 0;
    border-top: 1px solid var(--db-line);
    line-height: 1.2;
  }
  li > p:first-child {
    flex: 1 1 7.5em;
    overflow-wrap: anywhere;
  }
  .prize {
    display: block;
  }
  .throw {
    display: grid;
    justify-items: end;
    gap: 0.1em;
    margin-left: auto;
  }
  .faces {
    display: flex;
    gap: 0.2em;
    font-size: calc(0.85 * var(--db-em));
  }
`;

/** How to play in two sentences, and each prize beside the commonest throw that wins it. */
class BobingPrimer extends Localized {
  static override styles = [controls, faceStyles, styles];

  @property({ attribute: false }) rules?: BobingRules;

  readonly #messages = this.translator(sheetMessages);

  protected override render() {
    const { rules } = this;
    if (!rules) return nothing;
    const { primer, free } = this.#messages().rules;
    return html`
      <p>${primer}</p>
      ${
        rules.mode === 'free'
          ? html`<p class="hint">${free}</p>`
          : html`<ul>
              ${TIERS.map((tier) => this.#prize(tier, rules))}
            </ul>`
      }
    `;
  }

  #prize(tier: Tier, rules: BobingRules) {
    const messages = this.#messages();
    const { language, ordinals } = this.preferences;
    const count = { zhuangyuan: 1, ...rules.pool }[tier];
    const rows = ranksInOrder(rules.houseRules).filter((row) => row.tier === tier);
    const row = tier === 'zhuangyuan' ? rows.at(-1) : rows[0];
    if (!row || count === 0) return nothing;
    const shapes = {
      ...messages.rules.shapes,
      ...(rules.rules === 'simple' && messages.rules.simpleShapes),
    };
    const value = rules.prizeValues?.[tier];
    const prize = [rules.prizeNames[tier], value && messages.results.worth(value)]
      .filter(Boolean)
      .join(' · ');
    return html`<li>
      <p>
        <b>${messagesOf({ language, ordinals }).tiers[tier]}</b> <span class="hint">×${count}</span>
        ${prize && html`<span class="prize">${prize}</span>`}
      </p>
      <p class="throw">
        <span class="faces" aria-hidden="true"
          >${row[rules.rules][0]?.map((pips) => face(pips))}</span
        >
        <span class="hint">${shapes[row.rank]}</span>
      </p>
    </li>`;
  }
}

define('dicebowl-bobing-primer', BobingPrimer);

export const primer: Primer = (table) =>
  html`<dicebowl-bobing-primer
    .rules=${settle(v.parse(settingsSchema, table.settings), table)}
  ></dicebowl-bobing-primer>`;
