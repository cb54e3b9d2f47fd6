import { Catalogue } from '../../../ui/catalogue.js';
import en from './en.js';

export type BobingMessages = typeof en;

export const bobingMessages = new Catalogue(en, import.meta.glob(['./*.ts', '!./{en,index}.ts']));

export const keypadMessages = bobingMessages.section('keypad');
/** What the rules, scoreboard, results, options and set-up say. */
export const sheetMessages = bobingMessages.section('sheets');
