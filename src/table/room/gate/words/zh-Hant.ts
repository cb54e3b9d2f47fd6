import type en from './en.js';

export default {
  title: '一起來玩',
  another: '新增玩家',
  name: '你的名字',
  join: '加入',
  privacy: '玩家之間直接連線，因此看得到彼此的 IP 位址。',
} satisfies typeof en;
