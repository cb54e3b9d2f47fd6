import type { Listing } from '../game/kit.js';

export const listing: Listing = {
  id: 'bobing',
  tag: 'dicebowl-bobing',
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
  load: () => import('./bobing.js'),
  form: async () => (await import('./setup/setup.js')).form,
};
