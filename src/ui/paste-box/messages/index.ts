import { Catalogue } from '../../catalogue.js';
import en from './en.js';

export type PasteMessages = typeof en;

export const pasteMessages = new Catalogue(en, import.meta.glob(['./*.ts', '!./{en,index}.ts']));
