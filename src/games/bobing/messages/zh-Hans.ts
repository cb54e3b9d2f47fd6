import type { Who } from '../../../table/board/props.js';
import type en from './en.js';
import { numbered } from '../board/numbered.js';
import { hanzi } from '../board/hanzi.js';

const topPrize = (name: string) => ({
  holder: `暂居${name}`,
  untilZhuangyuan: `继续博，直到博出${name}`,
  holds: (who: Who) => `${who.name}暂居${name}`,
  keeps: (who: Who) => `${name}仍归${who.name}`,
  champion: (who: Who) => `${who.name}高中${name}！`,
  noChampion: `本局无人博得${name}`,
});

export default {
  hanzi,
  ...hanzi,
  throw: '掷骰子',
  welcome: '掷出红四就有奖，祝你好手气！',
  realWelcome: '掷完骰子，点一下每颗的点数。',
  players: '玩家',
  prizesLeft: '剩余奖品',
  left: (count) => (count ? `剩 ${count}` : '已博完'),
  prizes: (count) => `${count} 份奖品`,
  winningThrows: (count) => `博中 ${count} 次`,
  unclaimed: '虚位以待，四个红四即可博得',
  toBeat: '目前最大',
  lastLap: (throws) => `最后一圈 · 还剩 ${throws} 把`,
  lapsLeft: (laps) => `还剩 ${laps} 圈`,
  threw: (who, dice, result) => `${who.name}掷出 ${dice}：${result}`,
  wins: (who, prizes) => `${who.name}博得${prizes}`,
  takes: (who, prize, from) => `${who.name}从${from.name}手中夺得${prize}`,
  takesAll: (who) => `${who.name}通吃全部奖品`,
  noneLeft: (prize) => `${prize}已经博完了`,
  joins: (who) => `${who.name}入座了`,
  skipped: '房主跳过了一位玩家',
  cleared: '房主清空了记分板',
  ...topPrize('状元'),
  ordinal: { tiers: numbered('一二三四五六', '等奖'), ...topPrize('一等奖') },
  quick: '快速博完',
  out: '骰子出碗',
  misses: (who) => `${who.name}停博一轮`,
  undone: '已撤销',
  shared: '剩余奖品已分给大家',
  stop: '。',
} satisfies typeof en;
