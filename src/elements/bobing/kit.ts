import { html } from 'lit';
import { bobing, type BobingRules, type BobingState } from '../../games/bobing/index.js';
import type { Step } from '../../table/step.js';
import type { Kit } from '../game/kit.js';
import { who } from '../game/scene.js';
import { TIMING } from './bowl/bowl.js';
import { listing } from './listing.js';
import './stage/stage.js';
import { cheerFor, consequences, countdown, headline } from './telling.js';
import { resultName, wordsOf, type BobingScene } from './telling.js';
import { bobingWords } from './words/index.js';

const PAUSES = { plain: 800, small: 950, good: 1800, grand: 3600 };

function cheerAt({ entry, state: { context } }: Step<BobingState>) {
  return entry?.type === 'roll' && context.last ? cheerFor(context.last, context.rules) : undefined;
}

function news(scene: BobingScene): (string | undefined)[] {
  const { entry, state, seats } = scene.step;
  const { last } = state.context;
  const before = scene.match.steps[scene.index - 1];
  const words = wordsOf(scene);
  const nearing = before?.state.value !== state.value ? countdown(scene) : undefined;
  if (entry?.type === 'roll' && last) {
    const thrown = words.threw(who(scene, last.seat), last.dice.join(' '), resultName(last, words));
    return [thrown, ...consequences(scene, state), nearing];
  }
  if (entry?.type === 'seat' && seats.length !== before?.seats.length) {
    return [words.joins(who(scene, entry.seat))];
  }
  if (entry?.type !== 'call') return [];
  if (entry.call === 'end') return [countdown(scene)];
  return [entry.call === 'skip' ? words.skipped : words.cleared, nearing];
}

export const bobingKit: Kit<BobingRules, BobingState> = {
  game: bobing,
  listing,
  words: bobingWords,
  timing: TIMING,
  pause(step) {
    const pause = PAUSES[cheerAt(step) ?? 'plain'];
    // The results take the stage's place, so the last throw needs longer to be read.
    return step.standing.winners && step.entry?.type === 'roll' ? pause + 1000 : pause;
  },
  stage: (scene) => html`<dicebowl-bobing-stage .scene=${scene}></dicebowl-bobing-stage>`,
  rollLabel: (scene) => wordsOf(scene).throw,
  headline,
  announce: (scene) => news(scene).filter(Boolean).join(wordsOf(scene).stop),
  cue: (scene) => cheerAt(scene.step),
  leader: ({ state }) => state.context.claims[0]?.seat,
  sheets: async () => (await import('./sheets/index.js')).sheets,
};
