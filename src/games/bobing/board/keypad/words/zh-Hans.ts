import type en from './en.js';

export default {
  keypad: '骰子的点数',
  entered: (faces, left) => `${faces}。还差 ${left} 颗`,
  erase: '删除上一颗',
  nothing: '没中',
  out: '骰子出碗',
  undo: '撤销',
  undoThrow: (name) => `撤销${name}的这一把`,
  undoEnd: '撤销结束',
  undoSharing: '撤销分奖',
  prompt: '点出六颗骰子的点数，顺序不限。',
} satisfies typeof en;
