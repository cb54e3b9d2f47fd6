import type en from './en.js';

export default {
  title: '喝采',
  cheers: { bravo: '漂亮！', luck: '好運來！', wow: '哇！', close: '差一點！' },
  said: (name, cheer) => `${name}：${cheer}`,
} satisfies typeof en;
