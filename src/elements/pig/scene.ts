import type { PigState } from '../../games/pig/machine.js';
import type { PigRules } from '../../games/pig/rules.js';
import { levelName } from '../game/levels.js';
import type { Scene } from '../game/scene.js';
import { listing } from './listing.js';

export type PigScene = Scene<PigRules, PigState>;

export const COACH = 'coach';

export const nameLevel = ({ language, players }: PigScene, level: string): string =>
  levelName(listing, language, level, players.length);
