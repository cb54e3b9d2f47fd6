import { Catalogue } from '../../../ui/catalogue.js';
import en from './en.js';

export type LabWords = typeof en;

export const labWords = new Catalogue(en, {
  'zh-Hans': () => import('./zh-Hans.js'),
  'zh-Hant': () => import('./zh-Hant.js'),
});
