import type { GameInfo } from '../../table/board/info.js';
import { greedyMessages } from './messages/index.js';

export const info: GameInfo = {
  id: 'greedy-pig',
  text: greedyMessages.section('game'),
  linkAttributes: ['rules', 'rounds', 'bust'],
  form: async () => (await import('./board/sheets/form.js')).greedyForm,
  foldedCard: async () => (await import('./menu-card.js')).card,
};
