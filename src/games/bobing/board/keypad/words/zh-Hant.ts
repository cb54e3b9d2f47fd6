import type en from './en.js';

export default {
  keypad: '骰子的點數',
  entered: (faces, left) => `${faces}。還差 ${left} 顆`,
  erase: '刪除上一顆',
  nothing: '沒中',
  out: '骰子出碗',
  undo: '復原',
  undoThrow: (name) => `復原${name}的這一把`,
  undoEnd: '復原結束',
  undoSharing: '復原分獎',
  prompt: '點出六顆骰子的點數，順序不限。',
} satisfies typeof en;
