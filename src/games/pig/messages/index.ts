import { Catalogue } from '../../../ui/catalogue.js';
import en from './en.js';

export const pigMessages = new Catalogue(en, import.meta.glob(['./*.ts', '!./{en,index}.ts']));

/** The rules, the settings, the scoreboard, the coach and the review. */
export const sheetMessages = pigMessages.section('sheets');
