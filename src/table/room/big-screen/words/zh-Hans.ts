import type en from './en.js';

export default {
  scan: '扫码加入',
  locked: '房间已上锁',
  lockedHint: '新玩家无法加入。',
} satisfies typeof en;
