import type { GameInfo } from '../../table/board/info.js';
import { about } from './about.js';

export const info: GameInfo = {
  id: 'bobing',
  text: about,
  linkAttributes: ['rules', 'mode', 'dice'],
  form: async () => (await import('./board/setup/setup.js')).form,
  primer: async () => (await import('./board/setup/primer.js')).primer,
};
