import type { Game, GameOutline } from '../match/game.js';
import { byGame, isGameId } from './index.js';

/** Every game without its machine, which a guest fetches for their room's game alone. */
export const outlines = byGame(
  import.meta.glob<GameOutline>('./*/rules/settings.ts', { eager: true, import: 'outline' }),
);

export const findOutline = (id: unknown): GameOutline | undefined =>
  isGameId(id) ? outlines[id] : undefined;

export const fetchGame = byGame(
  import.meta.glob<Game>('./*/rules/index.ts', { import: 'default' }),
);
