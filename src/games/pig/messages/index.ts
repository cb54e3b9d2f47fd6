import { Catalogue } from '../../../ui/catalogue.js';
import en from './en.js';

/** What the table says during play. */
export const pigWords = new Catalogue(en, {
  'zh-Hans': () => import('./zh-Hans.js'),
  'zh-Hant': () => import('./zh-Hant.js'),
});
