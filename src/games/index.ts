import { bobing } from './bobing/rules/index.js';
import type { Game } from '../match/game.js';
import { greedyPig } from './greedy-pig/rules/index.js';
import { isGameId, type GameId } from './outlines.js';
import { pig } from './pig/rules/index.js';

/** Every game that a table can play. A board imports its own game alone, and not this. */
export const games: Readonly<Record<GameId, Game>> = { pig, bobing, 'greedy-pig': greedyPig };

export const findGame = (id: unknown): Game | undefined => (isGameId(id) ? games[id] : undefined);
