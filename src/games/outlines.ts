import { outline as bobing } from './bobing/rules/settings.js';
import type { Game, GameOutline } from '../match/game.js';
import { outline as greedyPig } from './greedy-pig/rules/settings.js';
import { outline as pig } from './pig/rules/settings.js';

const all = { pig, bobing, 'greedy-pig': greedyPig };
export type GameId = keyof typeof all;

/** Every game without its machine, which a guest fetches for their room's game alone. */
export const outlines: Readonly<Record<GameId, GameOutline>> = all;

export const isGameId = (id: unknown): id is GameId => Object.keys(all).some((key) => key === id);

export const findOutline = (id: unknown): GameOutline | undefined =>
  isGameId(id) ? outlines[id] : undefined;

export const fetchGame: Readonly<Record<GameId, () => Promise<Game>>> = {
  pig: async () => (await import('./pig/rules/index.js')).pig,
  bobing: async () => (await import('./bobing/rules/index.js')).bobing,
  'greedy-pig': async () => (await import('./greedy-pig/rules/index.js')).greedyPig,
};
