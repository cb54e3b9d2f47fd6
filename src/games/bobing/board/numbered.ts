import { byKey, TIERS } from '../rules/ranks.js';

/** A name for each tier, from the highest: its number, and then `noun`. */
export const numbered = (numbers: ArrayLike<string>, noun: string) =>
  byKey(TIERS, (tier) => `${numbers[TIERS.indexOf(tier)] ?? ''}${noun}`);
