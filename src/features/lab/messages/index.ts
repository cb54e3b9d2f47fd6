import { Catalogue } from '../../../ui/catalogue.js';
import en from './en.js';

export type LabMessages = typeof en;

export const labMessages = new Catalogue(en, import.meta.glob(['./*.ts', '!./{en,index}.ts']));
