import type { GameInfo } from '../../table/board/info.js';
import { pigMessages } from './messages/index.js';

export const info: GameInfo = {
  id: 'pig',
  text: pigMessages.section('game'),
  linkAttributes: ['goal', 'rounds'],
  form: async () => (await import('./board/sheets/form.js')).pigForm,
  primer: async () => (await import('./board/sheets/primer.js')).primer,
};
