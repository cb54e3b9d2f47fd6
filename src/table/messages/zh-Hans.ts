import type en from './en.js';

export default {
  rules: '规则',
  scoreboard: '记分板',
  settings: '设置',
  results: '结果',
  fairDice: '公平骰子',
  fairDiceMarked: (n) => `公平骰子：${n} 次有标记`,
  unfair: (host) => `房主 ${host} 的骰子没有通过本机的验证。`,
  turnOf: (name) => `轮到${/^\w/.test(name) ? ' ' : ''}${name}`,
  playAgain: '再玩一次',
  hostDecides: '等待房主',
  restarted: '新的一局开始了。没玩完的那局可以在“设置”里下载。',
  notSaving: '未保存',
} satisfies typeof en;
