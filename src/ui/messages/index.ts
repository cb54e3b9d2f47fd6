import { Catalogue } from '../catalogue.js';
import en from './en.js';

/** What every element may have to say: seats without a name, refusals, bad attributes. */
export const baseWords = new Catalogue(en, {
  'zh-Hans': () => import('./zh-Hans.js'),
  'zh-Hant': () => import('./zh-Hant.js'),
});
