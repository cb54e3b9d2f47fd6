import type { Tally } from './prizes.js';
import { TIERS } from './ranks.js';
import type { BobingRules } from './settings.js';

/** What these prizes are worth together. It is added up in hundredths, so 3 × 0.1 is 0.3. */
export const worth = (tally: Partial<Tally>, values: BobingRules['prizeValues'] = {}): number =>
  TIERS.reduce((sum, tier) => sum + (tally[tier] ?? 0) * Math.round(100 * (values[tier] ?? 0)), 0) /
  100;
