import type en from './en.js';

export default {
  scan: '掃碼加入',
  locked: '房間已上鎖',
  lockedHint: '新玩家無法加入。',
} satisfies typeof en;
