import { Catalogue } from '../../../ui/catalogue.js';
import en from './en.js';

export const partyMessages = new Catalogue(en, import.meta.glob(['./*.ts', '!./{en,index}.ts']));

export const deskMessages = partyMessages.section('desk');
