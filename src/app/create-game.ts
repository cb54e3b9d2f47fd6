import type { GameInfo } from '../table/board/info.js';
import type { GameId } from '../games/outlines.js';
import type { GameElement } from '../table/element/game-element.js';

const ELEMENTS: Record<GameId, () => Promise<unknown>> = {
  bobing: () => import('../games/bobing/element.js'),
  pig: () => import('../games/pig/element.js'),
  'greedy-pig': () => import('../games/greedy-pig/element.js'),
};

/** Fetches a game, and makes its public element. */
export async function createGame({ id }: GameInfo): Promise<GameElement> {
  await ELEMENTS[id]();
  return document.createElement(`dicebowl-${id}`);
}
