import type { GameInfo } from '../../table/board/info.js';
import { about } from './about.js';

export const info: GameInfo = {
  id: 'pig',
  text: about,
  linkAttributes: ['goal', 'rounds'],
  form: async () => (await import('./board/sheets/form.js')).pigForm,
  primer: async () => (await import('./board/sheets/primer.js')).primer,
};
