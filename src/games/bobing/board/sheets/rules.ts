import { css, html } from 'lit';
import { ranksInOrder } from '../../rules/judge.js';
import { ALL_THROWS, rankCounts } from '../../rules/odds.js';
import { TIERS, type Pattern, type Rank, type Tier } from '../../rules/ranks.js';
import { HOUSE_RULES, type BobingRules } from '../../rules/settings.js';
import { define } from '../../../../ui/define.js';
import { face } from '../../../../ui/die/face.js';
import { fields } from '../../../../ui/theme/fields.js';
import { mooncake } from '../art/mooncake.js';
import type { BobingProps } from '../narration.js';
import '../keypad/lookup.js';
import { BobingSheet } from './sheet.js';

const styles = css`
  ul:not(.plain) {
    display: grid;
    gap: 0.3em;
    margin: 0;
    padding-left: 1.2em;
  }
  h4 {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 calc(0.5 * var(--db-em));
    margin: 0;
    padding: 0.25em calc(0.6 * var(--db-em));
    border-radius: 0.7em;
    background: var(--db-wash);
    overflow-wrap: anywhere;
  }
  h4 .mooncake {
    width: calc(2.2 * var(--db-em));
  }
  h4 .hint {
    flex: auto;
    margin-left: auto;
    text-align: end;
  }
  .rank {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.25em 0.8em;
    padding: 0.5em 0.2em;
  }
  .rank + .rank {
    border-top: 1px solid var(--db-line);
  }
  .rank > p:first-child {
    flex: 1 0 100%;
  }
  .odds {
    display: grid;
    flex: 1 1 7em;
    font-size: 0.8em;
    line-height: 1.25;
    text-align: end;
  }
  .any {
    border: 1px dashed var(--db-edge);
    box-shadow: none;
  }
`;

/** How to play, and each rank as dice with its exact odds. */
export class BobingRulesSheet extends BobingSheet {
  static override styles = [BobingSheet.styles, fields, styles];

  protected draw(props: BobingProps) {
    const { rules } = props;
    const { rules: messages, ruleSets } = this.messages();
    const prizes = rules.mode === 'prizes';
    const counts = rankCounts(rules.rules, rules.houseRules);
    return html`
      <div class="stack">
        <p>${messages.intro}</p>
        ${props.realDice ? html`<p>${messages.real} ${rules.outMissesTurn && this.messages().switches.outMissesTurn[1]}</p>` : undefined}
        <details>
          <summary>${messages.lookup}</summary>
          <dicebowl-bobing-lookup .rules=${rules}></dicebowl-bobing-lookup>
        </details>
        <h3>${messages.ranks(ruleSets[rules.rules])}</h3>
        <div>${[...TIERS, null].map((tier) => this.#tier(tier, rules, counts))}</div>
        ${prizes ? [this.#prizes(rules), this.#houseRules(rules)] : html`<p>${messages.free}</p>`}
        <p class="hint">${messages.unofficial}</p>
      </div>
    `;
  }

  #prizes({ laps, minutes, dice, untilZhuangyuan, firstWins }: BobingRules) {
    const { rules: messages, switches } = this.messages();
    const always = firstWins ? [switches.firstWins[1]] : [...messages.prizes, messages.ties];
    return html`
      <h3>${this.messages().setup.pool}</h3>
      <ul>
        ${always.map((rule) => html`<li>${rule}</li>`)}
        ${laps && html`<li>${messages.limit(laps)}</li>`}
        ${minutes && html`<li>${messages.minutes(minutes, dice === 'real')}</li>`}
        ${untilZhuangyuan && html`<li>${switches.untilZhuangyuan[1]}</li>`}
      </ul>
    `;
  }

  #houseRules(rules: BobingRules) {
    const messages = this.messages();
    const inForce = HOUSE_RULES.filter((rule) => rules.houseRules[rule]).map(
      (rule) => messages.houseRules[rule],
    );
    return html`
      <h3>${messages.rules.inForce}</h3>
      ${
        inForce.length > 0
          ? html`<ul>
              ${inForce.map(([name, effect]) => html`<li><strong>${name}</strong> · ${effect}</li>`)}
            </ul>`
          : html`<p class="hint">${messages.rules.noneInForce}</p>`
      }
    `;
  }

  #tier(tier: Tier | null, rules: BobingRules, counts: Record<Rank, number>) {
    const { tiers, ranks, hanzi } = this.names();
    const rows = ranksInOrder(rules.houseRules).filter((row) => row.tier === tier);
    const count = tier && { zhuangyuan: 1, ...rules.pool }[tier];
    const pool = tier && [
      rules.prizeNames[tier],
      rules.prizeValues?.[tier] && this.messages().results.worth(rules.prizeValues[tier]),
      this.messages().rules.inPool(count ?? 0),
    ];
    return html`
      <h4>
        ${tier ? [mooncake(hanzi.tiers[tier][0]), this.#both(tiers[tier], hanzi.tiers[tier])] : ranks.none}
        <span class="hint"
          >${rules.mode === 'prizes' ? pool?.filter(Boolean).join(' · ') : undefined}</span
        >
      </h4>
      <ul class="plain">
        ${rows.map(({ rank, [rules.rules]: [example] }) => example && this.#rank(rank, example, rules, counts[rank]))}
      </ul>
    `;
  }

  #rank(rank: Rank, example: Pattern, { rules: ruleSet }: BobingRules, ways: number) {
    const { ranks, hanzi } = this.names();
    const messages = this.messages().rules;
    const shapes = { ...messages.shapes, ...(ruleSet === 'simple' && messages.simpleShapes) };

    const common = ways / ALL_THROWS > 0.01;
    return html`
      <li class="rank">
        <p>
          ${rank === 'none' ? undefined : html`<strong>${this.#both(ranks[rank], hanzi.ranks[rank])}</strong>`}
          <span class="hint">${shapes[rank]}</span>
        </p>
        <p class="faces" aria-hidden="true">
          ${Array.from({ length: 6 }, (_, die) => {
            const value = example[die];
            return value ? face(value) : html`<span class="die-face any"></span>`;
          })}
        </p>
        <p class="odds">
          <strong
            >${common ? `${((100 * ways) / ALL_THROWS).toFixed(1)}%` : messages.oneIn(Math.round(ALL_THROWS / ways))}</strong
          >
          <span>${messages.odds(ways, ALL_THROWS)}</span>
        </p>
      </li>
    `;
  }

  /** A name with its characters beside it, where they are not the name already. */
  #both(name: string, characters: string) {
    return html`<span
      >${name}
      ${name === characters || this.language.startsWith('zh') ? undefined : html`<span lang="zh-Hans">${characters}</span>`}</span
    >`;
  }
}

define('dicebowl-bobing-rules', BobingRulesSheet);
