import './table/element/too-old.js';
import './games/elements.js';

export { DicebowlApp } from './app/app.js';
export { DicebowlBobing } from './games/bobing/element.js';
export { DicebowlGreedyPig } from './games/greedy-pig/element.js';
export { DicebowlParty } from './features/party/element.js';
export { DicebowlPig } from './games/pig/element.js';
export { DicebowlScoreboard } from './table/element/scoreboard.js';
export { DicebowlDie } from './ui/die/die.js';

export type { DicebowlEventMap } from './table/element/events.js';
export type { PartyView } from './features/party/screens/view.js';
export type { PlayerView, RollDetail, View } from './table/element/view.js';
export type { ErrorCode, Problem } from './ui/events.js';
export type { Pace } from './ui/preferences.js';
