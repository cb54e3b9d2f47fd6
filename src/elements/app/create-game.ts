import type { GameElement } from '../game/game-element.js';
import type { Listing } from '../game/kit.js';

/** Fetches a game, and makes its public element. */
export async function createGame(listing: Listing): Promise<GameElement> {
  await listing.load();
  return document.createElement(listing.tag) as GameElement;
}
