import type { Outcome, Transfer } from '../../rules/prizes.js';
import type { Cheer } from '../narration.js';
import { Effects } from './effects.js';

/** Sends a throw's prizes to their winner, and celebrates it as much as it deserves. */
export function flourish(
  stage: ParentNode,
  outcome: Outcome,
  cheer: Cheer | undefined,
  tempo: number,
): void {
  const layer = stage.querySelector('.effects');
  const bowl = stage.querySelector('dicebowl-bobing-bowl');
  const moon = stage.querySelector('.moon');
  if (!layer || !bowl || !moon) return;
  const effects = new Effects(layer, tempo);
  const portraits = stage.querySelectorAll('.portrait');

  const send = ({ tier, from, to }: Transfer, order: number) => {
    const cake = stage.querySelector(`[data-tier='${tier}']`);
    const start = from === null ? cake : portraits[from];
    const end = portraits[to];
    if (!cake || !start || !end) return;
    const grand = tier === 'zhuangyuan';
    effects.carry(cake, start, end, {
      delay: (grand ? 700 : 150) + order * 160,
      duration: grand ? 2000 : 800,
      via: grand ? moon : undefined,
    });
  };
  outcome.transfers.forEach(send);

  if (cheer)
    effects.petals(bowl, { small: 8, good: 26, grand: 36 }[cheer], cheer === 'small' ? 0.5 : 1);
  if (cheer === 'grand') effects.fireworks(6);
}
