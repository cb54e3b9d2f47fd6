import type en from './en.js';

export default {
  shake: '摇一摇掷骰子',
  refused: '这台设备没有允许读取动作。请关闭浏览器，重新打开游戏后再允许。',
} satisfies typeof en;
