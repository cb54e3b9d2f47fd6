import { Catalogue } from '../../ui/catalogue.js';
import en from './en.js';

export const appMessages = new Catalogue(en, import.meta.glob(['./*.ts', '!./{en,index}.ts']));

export const setupMessages = appMessages.section('setup');
