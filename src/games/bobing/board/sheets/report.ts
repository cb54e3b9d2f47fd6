import { shortSeal } from '../../../../client/snapshot.js';
import { judge } from '../../rules/judge.js';
import { total, type Tally } from '../../rules/prizes.js';
import { TIERS } from '../../rules/ranks.js';
import { worth } from '../../rules/values.js';
import { toCsv } from '../../../../ui/csv.js';
import { baseMessages } from '../../../../ui/messages/index.js';
import { headline, resultName, messagesOf, type BobingProps } from '../narration.js';
import { listed, prizeLabel, remarks, standings, unclaimed } from './winnings.js';
import { sheetMessages } from '../../messages/index.js';

/** The winning throw in words: "ZhuangYuan · SiDianHong (2 4 4 4 4 6)". */
function winningThrow(props: BobingProps): string {
  const [claim] = props.step.state.claims;
  if (!claim) return '';
  return `${resultName(judge(claim.dice, props.rules.rules), messagesOf(props))} (${claim.dice.join(' ')})`;
}

/** The results as a few lines for a group chat. */
export function resultsText(props: BobingProps): string {
  const messages = sheetMessages.in(props.language).results;
  const line = (name: string, tally: Tally) => {
    const prizes = listed(props, tally);
    return messages.line(name, prizes.length > 0 ? prizes : [messages.nothing]);
  };
  const left = unclaimed(props);
  return [
    messages.title,
    `${headline(props)} ${winningThrow(props)}`.trim(),
    '',
    ...standings(props).map(({ player, tally }) =>
      [line(player.name, tally), ...remarks(props, player.seat)].join(' · '),
    ),
    ...(total(left) > 0 ? ['', line(messages.unclaimed, left)] : []),
    '',
    ...(props.realDice ? [messages.typedIn] : []),
    `${baseMessages.in(props.language).seal} ${shortSeal(props.step.head)}`,
  ].join('\n');
}

export function resultsCsv(props: BobingProps): string {
  const messages = sheetMessages.in(props.language).results;
  const { prizeValues } = props.rules;
  const { shared } = props.step.state;
  const valued = TIERS.filter((tier) => prizeValues?.[tier] !== undefined);
  const row = (name: string, tally: Tally, thrown = '', given?: Tally) => [
    name,
    ...TIERS.map((tier) => tally[tier]),
    total(tally),
    thrown,
    ...valued.map((tier) => worth({ [tier]: tally[tier] }, prizeValues)),
    ...(prizeValues ? [worth(tally, prizeValues)] : []),
    ...(shared ? [given ? listed(props, given).join(' + ') : ''] : []),
  ];
  const rows = [
    [
      messages.player,
      ...TIERS.map((tier) => prizeLabel(props, tier)),
      messages.total,
      messages.winningThrow,
      ...valued.map((tier) => messages.tierValue(messagesOf(props).tiers[tier])),
      ...(prizeValues ? [messages.totalValue] : []),
      ...(shared ? [messages.shared] : []),
    ],
    ...standings(props).map(({ player, tally }) =>
      row(player.name, tally, tally.zhuangyuan ? winningThrow(props) : '', shared?.[player.seat]),
    ),
    row(messages.unclaimed, unclaimed(props)),
  ];
  return toCsv(rows);
}
