import type en from './en.js';

export default {
  menu: '主選單',
  tagline: '月圓人團圓',
  nickname: '暱稱',
  playHere: '馬上玩',
  plan({ people, computers, level, ownRules }) {
    const named = people.slice(0, 3).join('、');
    const sides = [
      people.length > 3 ? `${named}等 ${people.length} 人` : named,
      computers > 1 ? ` ${computers} 個電腦` : computers ? '電腦' : '',
    ];
    const table = sides.filter(Boolean).join('對戰');
    return `${table}${level ? `（${level}）` : ''}${ownRules ? '，自訂規則' : ''}`;
  },
  withFriends: '和朋友玩',
  setUp: (game) => `設定${game}`,
  code: '房號或連結',
  join: '加入',
  codeFaults: {
    'too-short': '房號至少要 2 個字元。',
    'too-long': '房號最多 40 個字元。',
    'no-code-in-link': '這個連結裡沒有房號。',
  },
  paces: { normal: '正常節奏', fast: '快節奏', instant: '極速' },
  more: '更多',
  doneToday: '今天已完成',
  puzzles: '每日五題',
  realBowl: '真碗博餅記分',
  party: '博餅晚會',
  classes: '我的班級',
  lab: '策略實驗室',
  kept: '對局紀錄',
  check: '連線檢測',
  embedding: '把 Dicebowl 嵌入你的網頁',
  exit: '退出',
  signedOut: '已退出，歡迎再來！',
  newVersion: '有新版本了。',
  update: '更新',
  resume: (game) => `繼續${game}`,
  score: (name, score) => `${name}：${score}`,
  moreUnfinished: (count) => `還有 ${count} 局沒玩完`,
  room: (code) => `房間 ${code}`,
  forget: (code) => `移除房間 ${code}`,

  setup: {
    players: '玩家',
    name: (seat) => `${seat} 號位的名字`,
    kind: (seat) => `${seat} 號位由誰來玩`,
    person: '真人',
    computer: '電腦',
    remove: (seat) => `移除 ${seat} 號位`,
    addPerson: '新增真人',
    addComputer: '新增電腦',
    settings: '規則與設定',
    reset: '恢復預設',
    undoReset: '取消恢復',
    start: '開始',
  },
} satisfies typeof en;
