import type { Rank, Tier } from '../rules/ranks.js';
import type { Who } from '../../../table/board/props.js';
import { hanzi } from '../board/hanzi.js';
import { numbered } from '../board/numbered.js';

const does = (who: Who, verb: string) => `${who.name} ${verb}${who.you ? '' : 's'}`;
const whom = (who: Who) => (who.you ? 'you' : who.name);
const many = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** What is said of the top prize, under either of its names. */
const topPrize = (name: string) => ({
  holder: `Holds the ${name}`,
  untilZhuangyuan: `Play on for a ${name}`,
  holds: (who: Who) => `${does(who, 'hold')} the ${name}`,
  keeps: (who: Who) => `${does(who, 'keep')} the ${name}`,
  champion: (who: Who) => `${does(who, 'win')} the ${name}!`,
  noChampion: `Nobody won the ${name}`,
});

export default {
  hanzi,
  tiers: {
    zhuangyuan: 'ZhuangYuan',
    bangyan: 'BangYan',
    tanhua: 'TanHua',
    jinshi: 'JinShi',
    juren: 'JuRen',
    xiucai: 'XiuCai',
  } satisfies Record<Tier, string>,
  ranks: {
    chajinhua: 'ChaJinHua',
    liubeihong: 'LiuBeiHong',
    biandijin: 'BianDiJin',
    liubeihei: 'LiuBeiHei',
    wuwang: 'WuWang',
    wuzidengke: 'WuZiDengKe',
    sidianhong: 'SiDianHong',
    duitang: 'DuiTang',
    twotriples: 'Two triples',
    sanhong: 'SanHong',
    sijin: 'SiJin',
    erju: 'ErJu',
    yixiu: 'YiXiu',
    none: 'No reward',
  } satisfies Record<Rank, string>,
  throw: 'Throw',
  welcome: 'Red 4s win. Good luck!',
  realWelcome: 'Throw your dice, then tap what they show.',
  players: 'Players',
  prizesLeft: 'Prizes left',
  left: (count: number) => (count ? `${count} left` : 'Gone'),
  prizes: (count: number) => many(count, 'prize'),
  winningThrows: (count: number) => many(count, 'winning throw'),
  unclaimed: 'Unclaimed: four 4s would take it',
  toBeat: 'To beat',
  ...topPrize('ZhuangYuan'),
  /** In the place of the above, for a reader who knows the prizes by number. */
  ordinal: {
    tiers: numbered(['1st', '2nd', '3rd', '4th', '5th', '6th'], ' prize'),
    ...topPrize('1st prize'),
  },
  lastLap: (throws: number) => `Last lap · ${many(throws, 'throw')} left`,
  lapsLeft: (laps: number) => `${laps} laps left`,
  quick: 'Quick finish',
  threw: (who: Who, dice: string, result: string) => `${who.name} threw ${dice}: ${result}`,
  wins: (who: Who, prizes: string) => `${does(who, 'win')} ${prizes}`,
  takes: (who: Who, prize: string, from: Who) => `${does(who, 'take')} ${prize} from ${whom(from)}`,

  takesAll: (who: Who) => `${does(who, 'take')} everything`,
  noneLeft: (prize: string) => `No ${prize} left`,
  out: 'Out of the bowl',
  misses: (who: Who) => `${who.name} will miss a turn`,
  undone: 'Taken back',
  shared: 'The prizes left were shared out',
  joins: (who: Who) => `${does(who, 'join')} the table`,
  skipped: 'The host skipped a turn',
  cleared: 'The host cleared the scoreboard',
  stop: '. ',
};
