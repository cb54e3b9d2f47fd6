import { html } from 'lit';
import { LESSER_TIERS, type Tier } from '../../../games/bobing/ranks.js';
import { styled } from '../../base/styled.js';
import { face } from '../../die/face.js';
import { who } from '../../game/scene.js';
import { mooncake } from '../art/mooncake.js';
import { prizeName, wordsOf, type BobingScene } from '../telling.js';

const cake = (scene: BobingScene, tier: Tier) =>
  html`<span class="cake" data-tier=${tier}
    >${mooncake(wordsOf(scene).hanzi.tiers[tier][0])}</span
  >`;

/** Who holds the ZhuangYuan, and the throw to beat. */
export function holderCard(scene: BobingScene) {
  const [claim] = scene.step.state.context.claims;
  const words = wordsOf(scene);
  return html`
    <section class="holder ${claim ? 'held' : ''}" aria-label=${words.tiers.zhuangyuan}>
      ${cake(scene, 'zhuangyuan')}
      <p class="title">
        <span class="prize clip">${prizeName(scene, 'zhuangyuan')}</span>
        ${claim && html`<strong class="clip" dir="auto">${who(scene, claim.seat).name}</strong>`}
      </p>
      <p class="to-beat">
        ${
          claim
            ? html`<span>${words.toBeat}</span>
                <span class="faces">${claim.dice.map((die) => face(die))}</span>`
            : words.unclaimed
        }
      </p>
    </section>
  `;
}

/** The mooncakes that are left, from the largest down. */
export function tray(scene: BobingScene) {
  const { left } = scene.step.state.context;
  const words = wordsOf(scene);
  const tiers = LESSER_TIERS.filter((tier) => scene.rules.pool[tier] > 0);
  if (tiers.length === 0) return undefined;
  return html`
    <ul class="tray" aria-label=${words.prizesLeft}>
      ${tiers.map(
        (tier) => html`
          <li
            class=${left[tier] ? '' : 'gone'}
            ${styled({ '--size': 1 - LESSER_TIERS.indexOf(tier) * 0.07 })}
          >
            ${cake(scene, tier)}
            <span class="prize clip" title=${prizeName(scene, tier)}
              >${prizeName(scene, tier)}</span
            >
            <span class="count">${words.left(left[tier])}</span>
          </li>
        `,
      )}
    </ul>
  `;
}
