import { Catalogue } from '../../../ui/catalogue.js';
import en from './en.js';

export type Messages = typeof en;

export const embeddingMessages = new Catalogue(
  en,
  import.meta.glob(['./*.ts', '!./{en,index}.ts']),
);
