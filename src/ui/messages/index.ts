import type { Language } from '../../common/language.js';
import { Catalogue } from '../catalogue.js';
import en from './en.js';

/** What every element may have to say: seats without a name, refusals, bad attributes. */
export const baseMessages = new Catalogue(en, import.meta.glob(['./*.ts', '!./{en,index}.ts']));

export const fileMessages = baseMessages.section('fileSheet');
export const listMessages = baseMessages.section('playerList');

/** "Ann, Bo, Cy", as a list on its own. */
export const listOf = (names: readonly string[], language: Language): string =>
  baseMessages.in(language).list(names);

/** "Ann, Bo, and Cy", as part of a sentence. */
export const allOf = (names: readonly string[], language: Language): string =>
  new Intl.ListFormat(language).format(names);
