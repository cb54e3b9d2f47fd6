import type { GameInfo } from '../../table/board/info.js';

export const info: GameInfo = {
  id: 'pig',
  // Play that is perfect against one opponent is only good against several.
  text: {
    en: {
      name: 'Pig',
      levels: {
        easy: 'Easy',
        normal: 'Normal',
        hard: 'Hard',
        optimal: 'Optimal',
        'optimal-many': 'Expert',
      },
    },
    'zh-Hans': {
      name: '贪心猪',
      levels: {
        easy: '简单',
        normal: '普通',
        hard: '困难',
        optimal: '最优',
        'optimal-many': '高手',
      },
    },
    'zh-Hant': {
      name: '貪心豬',
      levels: {
        easy: '簡單',
        normal: '普通',
        hard: '困難',
        optimal: '最佳',
        'optimal-many': '高手',
      },
    },
  },
  form: async () => (await import('./board/sheets/form.js')).pigForm,
};
