import { Catalogue } from '../../catalogue.js';
import en from './en.js';

export const listWords = new Catalogue(en, {
  'zh-Hans': () => import('./zh-Hans.js'),
  'zh-Hant': () => import('./zh-Hant.js'),
});
