import * as v from 'valibot';
import type { GameOutline } from '../../../match/game.js';

const nothing = v.strictObject({});

export const outline: GameOutline = {
  id: 'high-die',
  dice: 1,
  seats: { min: 2, max: 4, local: 2 },
  levels: ['normal'],
  defaultLevel: 'normal',
  moves: [],
  calls: ['skip'],
  settings: nothing,
  rules: nothing,
  settle: () => ({}),
};
