import { Catalogue } from '../../../../ui/catalogue.js';
import en from './en.js';

export const checkWords = new Catalogue(en, {
  'zh-Hans': () => import('./zh-Hans.js'),
  'zh-Hant': () => import('./zh-Hant.js'),
});
