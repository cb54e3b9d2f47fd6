import type { GameInfo } from '../table/board/info.js';
import { byGame } from './index.js';

/** What the menu and a lobby show of each game, in the menu's order. */
export const gameInfos: readonly GameInfo[] = Object.values(
  byGame(import.meta.glob<GameInfo>('./*/info.ts', { eager: true, import: 'info' })),
);

export const findGameInfo = (id: string): GameInfo | undefined =>
  gameInfos.find((info) => info.id === id);
