import type { Game } from '../match/game.js';
import { byGame, isGameId } from './index.js';

/** Every game with its machine. A board imports its own game alone, and not this. */
export const games = byGame(
  import.meta.glob<Game>('./*/rules/index.ts', { eager: true, import: 'default' }),
);

export const findGame = (id: unknown): Game | undefined => (isGameId(id) ? games[id] : undefined);
