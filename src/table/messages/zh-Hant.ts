import type en from './en.js';

export default {
  rules: '規則',
  scoreboard: '記分板',
  settings: '設定',
  results: '結果',
  fairDice: '公平骰子',
  fairDiceMarked: (n) => `公平骰子：${n} 次有標記`,
  unfair: (host) => `房主 ${host} 的骰子沒有通過本機的檢查。`,
  turnOf: (name) => `輪到${/^\w/.test(name) ? ' ' : ''}${name}`,
  playAgain: '再玩一次',
  hostDecides: '等待房主',
  restarted: '新的一局開始了。沒玩完的那局可以在「設定」裡下載。',
  notSaving: '未儲存',
} satisfies typeof en;
