import { css, html } from 'lit';
import { judge } from '../../rules/judge.js';
import { define } from '../../../../ui/define.js';
import { face, faceStyles } from '../../../../ui/die/face.js';
import { moves } from '../../../../ui/motion.js';
import { controls } from '../../../../ui/theme/controls.js';
import { finale, finaleStyles } from '../../../../table/board/finale.js';
import { BoardPart } from '../../../../table/board/part.js';
import { moonArt, moonStyles } from '../art/moon.js';
import { mooncake } from '../art/mooncake.js';
import { Effects } from '../effects/effects.js';
import { effectStyles } from '../effects/styles.js';
import {
  headline,
  prizeName,
  resultName,
  messagesOf,
  totalAt,
  type BobingProps,
} from '../narration.js';
import { standings, tiersIn } from '../sheets/winnings.js';

const styles = css`
  .halo {
    scale: 0.8;
  }
  .art .mooncake {
    position: absolute;
    inset: 13% 9%;
    width: 82%;
    font-family: var(--db-serif);
  }
  .faces {
    display: flex;
    gap: 0.3em;
    font-size: 1.2em;
  }
`;

/** The ZhuangYuan, the throw that won it, and who takes what home. */
class BigResults extends BoardPart<BobingProps> {
  static override styles = [controls, faceStyles, moonStyles, effectStyles, finaleStyles, styles];

  protected override firstUpdated(): void {
    const { props } = this;
    const layer = this.renderRoot.querySelector('.effects');
    const moon = this.renderRoot.querySelector('.art');
    if (!layer || !moon || !props?.step.state.claims[0] || !moves(props.tempo)) return;
    const effects = new Effects(layer, 1);
    effects.fireworks(12);
    effects.petals(moon, 40, 1.4);
  }

  protected draw(props: BobingProps) {
    const messages = messagesOf(props);
    const [claim] = props.step.state.claims;
    const prize = props.rules.prizeNames.zhuangyuan;
    return html`
      ${finale({
        art: [moonArt(), claim && mooncake(messages.hanzi.tiers.zhuangyuan[0])],
        headline: headline(props),
        feat:
          claim &&
          html`<p>${prize?.trim() || resultName(judge(claim.dice, props.rules.rules), messages)}</p>
            <p class="faces">${claim.dice.map((die) => face(die))}</p>`,
        rows: standings(props).map(({ player, tally }) => ({
          ...player,
          presence: undefined,
          total: totalAt(props, player),
          details: tiersIn(tally).map((tier) => `${prizeName(props, tier)}\u00a0×${tally[tier]}`),
        })),
      })}
      <div class="effects" aria-hidden="true"></div>
    `;
  }
}

define('dicebowl-bobing-big-results', BigResults);
