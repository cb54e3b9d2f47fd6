import { info as bobing } from './bobing/info.js';
import { info as greedyPig } from './greedy-pig/info.js';
import type { GameInfo } from '../table/board/info.js';
import { info as pig } from './pig/info.js';

/** Every game that has a board, in the menu's order. */
export const gameInfos: readonly GameInfo[] = [bobing, pig, greedyPig];

export const findGameInfo = (id: string): GameInfo | undefined =>
  gameInfos.find((info) => info.id === id);
