import type { Report } from '../../../net/check.js';
import type en from '../messages/en.js';

type Messages = (typeof en)['connectionCheck'];

interface Verdict {
  verdict: keyof Messages['verdicts'];
  advice: (keyof Messages['advice'])[];
}

/** With whom this device can play, and what to try. Nothing assumes that the players can meet. */
export function verdictOn({ webrtc, broker, stun, relay }: Report): Verdict {
  if (broker !== 'works') return { verdict: 'no-broker', advice: ['network', 'own-broker'] };
  if (relay === 'works') return { verdict: 'anywhere', advice: [] };
  if (relay === 'local') return { verdict: 'nearby', advice: [] };
  const owner = relay === 'fails' ? 'mend-relay' : 'add-relay';
  if (webrtc !== 'works') return { verdict: 'no-webrtc', advice: [] };
  if (stun === 'works') return { verdict: 'mostly', advice: ['network', 'other-host', owner] };
  // Another network may mend what fails, but not what the site lacks.
  const blocked = stun === 'fails' || relay === 'fails';
  return { verdict: 'nearby', advice: blocked ? ['network', owner] : [owner] };
}
