import type { Who } from '../../../table/board/props.js';
import type en from './en.js';
import { numbered } from '../board/numbered.js';

const hanzi = {
  tiers: {
    zhuangyuan: '狀元',
    bangyan: '榜眼',
    tanhua: '探花',
    jinshi: '進士',
    juren: '舉人',
    xiucai: '秀才',
  },
  ranks: {
    chajinhua: '狀元插金花',
    liubeihong: '六杯紅',
    biandijin: '遍地錦',
    liubeihei: '六杯黑',
    wuwang: '五王',
    wuzidengke: '五子登科',
    sidianhong: '四點紅',
    duitang: '對堂',
    twotriples: '雙三同',
    sanhong: '三紅',
    sijin: '四進',
    erju: '二舉',
    yixiu: '一秀',
    none: '未中',
  },
};

const topPrize = (name: string) => ({
  holder: `暫居${name}`,
  untilZhuangyuan: `繼續博，直到博出${name}`,
  holds: (who: Who) => `${who.name}暫居${name}`,
  keeps: (who: Who) => `${name}仍歸${who.name}`,
  champion: (who: Who) => `${who.name}高中${name}！`,
  noChampion: `本局無人博得${name}`,
});

export default {
  hanzi,
  ...hanzi,
  throw: '擲骰子',
  welcome: '擲出紅四就有獎，祝你好手氣！',
  realWelcome: '擲完骰子，點一下每顆的點數。',
  players: '玩家',
  prizesLeft: '剩餘獎品',
  left: (count) => (count ? `剩 ${count}` : '已博完'),
  prizes: (count) => `${count} 份獎品`,
  winningThrows: (count) => `博中 ${count} 次`,
  unclaimed: '虛位以待，四個紅四即可博得',
  toBeat: '目前最大',
  lastLap: (throws) => `最後一圈 · 還剩 ${throws} 把`,
  lapsLeft: (laps) => `還剩 ${laps} 圈`,
  threw: (who, dice, result) => `${who.name}擲出 ${dice}：${result}`,
  wins: (who, prizes) => `${who.name}博得${prizes}`,
  takes: (who, prize, from) => `${who.name}從${from.name}手中奪得${prize}`,
  takesAll: (who) => `${who.name}通吃全部獎品`,
  noneLeft: (prize) => `${prize}已經博完了`,
  joins: (who) => `${who.name}入座了`,
  skipped: '房主跳過了一位玩家',
  cleared: '房主清除了記分板',
  ...topPrize('狀元'),
  ordinal: { tiers: numbered('一二三四五六', '等獎'), ...topPrize('一等獎') },
  quick: '快速博完',
  out: '骰子出碗',
  misses: (who) => `${who.name}停博一輪`,
  undone: '已復原',
  shared: '剩餘獎品已分給大家',
  stop: '。',
} satisfies typeof en;
