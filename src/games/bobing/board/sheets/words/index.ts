import { Catalogue } from '../../../../../ui/catalogue.js';
import en from './en.js';

/** What the rules, scoreboard, results, options and set-up say. */
export const sheetWords = new Catalogue(en, {
  'zh-Hans': () => import('./zh-Hans.js'),
  'zh-Hant': () => import('./zh-Hant.js'),
});
