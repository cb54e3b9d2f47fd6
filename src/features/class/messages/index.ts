import { Catalogue } from '../../../ui/catalogue.js';
import en from './en.js';

export const classMessages = new Catalogue(en, import.meta.glob(['./*.ts', '!./{en,index}.ts']));
