import type { GameInfo } from '../../table/board/info.js';

export const info: GameInfo = {
  id: 'bobing',
  text: {
    en: {
      name: 'BoBing',
      levels: { normal: 'Computer' },
    },
    'zh-Hans': {
      name: '博饼',
      levels: { normal: '电脑' },
    },
    'zh-Hant': {
      name: '博餅',
      levels: { normal: '電腦' },
    },
  },
  form: async () => (await import('./board/setup/setup.js')).form,
};
