import type { GameInfo } from '../../table/board/info.js';

export const info: GameInfo = {
  id: 'greedy-pig',
  text: {
    en: { name: 'Greedy Pig', levels: {} },
    'zh-Hans': { name: '全班贪心猪', levels: {} },
    'zh-Hant': { name: '全班貪心豬', levels: {} },
  },
  form: async () => (await import('./board/sheets/form.js')).greedyForm,
  foldedCard: async () => (await import('./menu-card.js')).card,
};
