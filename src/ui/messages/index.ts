import { Catalogue } from '../catalogue.js';
import en from './en.js';

/** What every element may have to say: seats without a name, refusals, bad attributes. */
export const baseMessages = new Catalogue(en, import.meta.glob(['./*.ts', '!./{en,index}.ts']));

export const fileMessages = baseMessages.section('fileSheet');
export const listMessages = baseMessages.section('playerList');
