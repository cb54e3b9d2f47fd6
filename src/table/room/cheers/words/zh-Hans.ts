import type en from './en.js';

export default {
  title: '喝彩',
  cheers: { bravo: '漂亮！', luck: '好运来！', wow: '哇！', close: '差一点！' },
  said: (name, cheer) => `${name}：${cheer}`,
} satisfies typeof en;
