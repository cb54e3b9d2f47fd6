import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { LESSER_TIERS, type Tier } from '../../rules/ranks.js';
import { face } from '../../../../ui/die/face.js';
import { styled } from '../../../../ui/styled.js';
import { who } from '../../../../table/board/props.js';
import { mooncake } from '../art/mooncake.js';
import { prizeName, messagesOf, type BobingProps } from '../narration.js';

const cake = (props: BobingProps, tier: Tier) =>
  html`<span class="cake" data-tier=${tier}
    >${guard([props.language], () => mooncake(messagesOf(props).hanzi.tiers[tier][0]))}</span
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

/** The mooncakes that are left, from the largest down. */
export function tray(props: BobingProps) {
  const { left } = props.step.state;
  const messages = messagesOf(props);
  const tiers = LESSER_TIERS.filter((tier) => props.rules.pool[tier] > 0);
  if (tiers.length === 0) return undefined;
  return html`
    <ul class="tray" aria-label=${messages.prizesLeft}>
      ${tiers.map(
        (tier) => html`
          <li
            class=${left[tier] ? '' : 'gone'}
            ${styled({ '--size': 1 - LESSER_TIERS.indexOf(tier) * 0.07 })}
          >
            ${cake(props, tier)}
            <span class="prize clip" title=${prizeName(props, tier)}
              >${prizeName(props, tier)}</span
            >
            <span class="count">${messages.left(left[tier])}</span>
          </li>
        `,
      )}
    </ul>
  `;
}
