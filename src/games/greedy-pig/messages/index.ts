import { Catalogue } from '../../../ui/catalogue.js';
import en from './en.js';

export const greedyMessages = new Catalogue(en, import.meta.glob(['./*.ts', '!./{en,index}.ts']));

export const sheetMessages = greedyMessages.section('sheets');
