import * as v from 'valibot';
import type { GameInfo } from '../../table/board/info.js';
import { about } from './about.js';

const skunk = v.object({ rules: v.literal('skunk') });

export const info: GameInfo = {
  id: 'greedy-pig',
  text: about,
  variant: (rules) => (v.is(skunk, rules) ? 'SKUNK' : undefined),
  linkAttributes: ['rules', 'rounds', 'bust'],
  form: async () => (await import('./board/sheets/form.js')).greedyForm,
  foldedCard: async () => (await import('./menu-card.js')).card,
};
