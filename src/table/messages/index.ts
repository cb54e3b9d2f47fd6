import { Catalogue } from '../../ui/catalogue.js';
import en from './en.js';

export const frameMessages = new Catalogue(en, import.meta.glob(['./*.ts', '!./{en,index}.ts']));

export const panelMessages = frameMessages.section('panels');
export const shakeMessages = frameMessages.section('shake');
export const pictureMessages = frameMessages.section('picture');

export const recordMessages = frameMessages.section('records');
