import type en from './en.js';

export default {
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
  start: '开始',
} satisfies typeof en;
