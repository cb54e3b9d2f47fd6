import type en from './en.js';

export default {
  menu: '主菜单',
  tagline: '月圆人团圆',
  nickname: '昵称',
  playHere: '马上玩',
  plan({ people, computers, level, ownRules }) {
    const named = people.slice(0, 3).join('、');
    const sides = [
      people.length > 3 ? `${named}等 ${people.length} 人` : named,
      computers > 1 ? ` ${computers} 个电脑` : computers ? '电脑' : '',
    ];
    const table = sides.filter(Boolean).join('对战');
    return `${table}${level ? `（${level}）` : ''}${ownRules ? '，自定规则' : ''}`;
  },
  withFriends: '和朋友玩',
  setUp: (game) => `设置${game}`,
  code: '房间号或链接',
  join: '加入',
  codeFaults: {
    'too-short': '房间号至少要 2 个字符。',
    'too-long': '房间号最多 40 个字符。',
    'no-code-in-link': '这个链接里没有房间号。',
  },
  paces: { normal: '正常节奏', fast: '快节奏', instant: '极速' },
  more: '更多',
  doneToday: '今天已完成',
  puzzles: '每日五题',
  realBowl: '真碗博饼记分',
  party: '博饼晚会',
  classes: '我的班级',
  lab: '策略实验室',
  kept: '对局记录',
  check: '网络检测',
  embedding: '把 Dicebowl 嵌入你的网页',
  exit: '退出',
  signedOut: '已退出，欢迎再来！',
  newVersion: '有新版本了。',
  update: '更新',
  resume: (game) => `继续${game}`,
  score: (name, score) => `${name}：${score}`,
  moreUnfinished: (count) => `还有 ${count} 局没玩完`,
  room: (code) => `房间 ${code}`,
  forget: (code) => `移除房间 ${code}`,

  setup: {
    players: '玩家',
    name: (seat) => `${seat} 号位的名字`,
    kind: (seat) => `${seat} 号位由谁来玩`,
    person: '真人',
    computer: '电脑',
    remove: (seat) => `移除 ${seat} 号位`,
    addPerson: '添加真人',
    addComputer: '添加电脑',
    settings: '规则与设置',
    reset: '恢复默认',
    undoReset: '撤销恢复',
    start: '开始',
  },
} satisfies typeof en;
