import type { GameInfo } from '../../table/board/info.js';
import { bobingMessages } from './messages/index.js';

export const info: GameInfo = {
  id: 'bobing',
  text: bobingMessages.section('game'),
  linkAttributes: ['rules', 'mode', 'dice'],
  form: async () => (await import('./board/setup/setup.js')).form,
  primer: async () => (await import('./board/setup/primer.js')).primer,
};
