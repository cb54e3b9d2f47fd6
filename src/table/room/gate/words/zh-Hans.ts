import type en from './en.js';

export default {
  title: '一起来玩',
  another: '添加玩家',
  name: '你的名字',
  join: '加入',
  privacy: '玩家之间直接连接，因此能看到彼此的 IP 地址。',
} satisfies typeof en;
