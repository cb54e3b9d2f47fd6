import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ranksInOrder } from '../../rules/judge.js';
import { LESSER_TIERS, type LesserTier, type Tier } from '../../rules/ranks.js';
import { face } from '../../../../ui/die/face.js';
import { styled } from '../../../../ui/styled.js';
import { who } from '../../../../table/board/props.js';
import { prizeArt } from '../art/prize.js';
import { prizeName, messagesOf, type BobingProps } from '../narration.js';

const cake = (props: BobingProps, tier: Tier) =>
  html`<span class="cake" data-tier=${tier}
    >${guard([props.language], () => prizeArt(props, tier))}</span
  >`;

/** Who holds the ZhuangYuan, and the throw to beat. */
export function holderCard(props: BobingProps) {
  const [claim] = props.step.state.claims;
  const messages = messagesOf(props);
  return html`
    <section class="holder ${claim ? 'held' : ''}" aria-label=${messages.tiers.zhuangyuan}>
      ${cake(props, 'zhuangyuan')}
      <p class="title">
        <span class="prize clip">${prizeName(props, 'zhuangyuan')}</span>
        ${claim && html`<strong class="clip" dir="auto">${who(props, claim.seat).name}</strong>`}
      </p>
      <p class="to-beat">
        ${
          claim
            ? html`<span>${messages.toBeat}</span>
                <span class="faces">${claim.dice.map((die) => face(die))}</span>`
            : messages.unclaimed
        }
      </p>
    </section>
  `;
}

/** The throw that wins a tier's prize, in a word or two. */
function throwFor(props: BobingProps, tier: LesserTier): string {
  const { rules, houseRules } = props.rules;
  const { throws } = messagesOf(props);
  const names: Partial<Record<string, string>> = {
    ...throws,
    ...(rules === 'simple' && { sijin: throws.fourTwos }),
  };
  return ranksInOrder(houseRules)
    .flatMap((row) => (row.tier === tier && row[rules].length > 0 ? (names[row.rank] ?? []) : []))
    .join(' / ');
}

/** The prizes that are left, from the largest down, each with the throw that wins it. */
export function tray(props: BobingProps) {
  const { left, bangyans } = props.step.state;
  const messages = messagesOf(props);
  const tiers = LESSER_TIERS.filter((tier) => props.rules.pool[tier] > 0);
  if (tiers.length === 0) return undefined;
  const chased = props.rules.houseRules.chase && bangyans.length > 0;
  const canBeWon = (tier: LesserTier) => left[tier] > 0 || (tier === 'bangyan' && chased);
  return html`
    <ul class="tray" aria-label=${messages.prizesLeft}>
      ${tiers.map(
        (tier) => html`
          <li
            class=${canBeWon(tier) ? '' : 'gone'}
            ${styled({ '--size': 1 - LESSER_TIERS.indexOf(tier) * 0.07 })}
          >
            ${cake(props, tier)}
            <span class="prize clip" title=${prizeName(props, tier)}
              >${prizeName(props, tier)}</span
            >
            <span class="count" data-left=${left[tier]}
              ><span>${messages.left(left[tier])}</span></span
            >
            ${canBeWon(tier) ? html`<span class="needs">${throwFor(props, tier)}</span>` : undefined}
          </li>
        `,
      )}
    </ul>
  `;
}
