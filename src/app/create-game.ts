import type { GameInfo } from '../table/board/info.js';
import type { GameElement } from '../table/element/game-element.js';

/** Fetches a game, and makes its public element. */
export async function createGame({ id }: GameInfo): Promise<GameElement> {
  await import(`../games/${id}/element.ts`);
  return document.createElement(`dicebowl-${id}`);
}
