import { Catalogue } from '../../../ui/catalogue.js';
import en from './en.js';

export type BobingWords = typeof en;

/** What the table itself says. The sheets have their own, fetched with them. */
export const bobingWords = new Catalogue(en, {
  'zh-Hans': () => import('./zh-Hans.js'),
  'zh-Hant': () => import('./zh-Hant.js'),
});
