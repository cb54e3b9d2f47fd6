import type en from './en.js';

export default {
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
  start: '開始',
} satisfies typeof en;
