import { judge } from '../../rules/judge.js';
import { total } from '../../rules/prizes.js';
import type { Poster } from '../../../../table/picture/draw.js';
import { info } from '../../info.js';
import { headline, resultName, messagesOf, type BobingProps } from '../narration.js';
import { listed, standings } from './winnings.js';

export function poster(props: BobingProps): Poster {
  const messages = messagesOf(props);
  const [claim] = props.step.state.claims;
  return {
    game: info.text.in(props.language).name,
    emblem: claim ? messages.hanzi.tiers.zhuangyuan : '',
    headline: headline(props),
    throw: claim && {
      name: resultName(judge(claim.dice, props.rules.rules), messages),
      dice: claim.dice,
    },
    rows: standings(props).map(({ player, tally }) => ({
      name: player.name,
      won: tally.zhuangyuan > 0,
      total: messages.prizes(total(tally)),
      details: listed(props, tally),
    })),
  };
}
