import { judge } from '../../rules/judge.js';
import { total } from '../../rules/prizes.js';
import type { Poster } from '../../../../table/picture/draw.js';
import { sheetMessages } from '../../messages/index.js';
import { info } from '../../info.js';
import { headline, resultName, messagesOf, worthAt, type BobingProps } from '../narration.js';
import { listed, standings } from './winnings.js';

export function poster(props: BobingProps): Poster {
  const messages = messagesOf(props);
  const { results } = sheetMessages.in(props.language);
  const [claim] = props.step.state.claims;
  return {
    game: props.header.title || info.text.in(props.language).name,
    emblem: claim ? messages.hanzi.tiers.zhuangyuan : '',
    headline: headline(props),
    throw: claim && {
      name: resultName(judge(claim.dice, props.rules.rules), messages),
      dice: claim.dice,
    },
    rows: standings(props).map(({ player, tally }) => {
      const money = worthAt(props, player.seat);
      return {
        name: player.name,
        won: tally.zhuangyuan > 0,
        total: money ? results.worth(money) : messages.prizes(total(tally)),
        details: listed(props, tally),
      };
    }),
  };
}
