import { rivalOf, scoreOf } from '../../games/pig/position.js';
import { frameWords } from '../frame/words/index.js';
import { who } from '../game/scene.js';
import type { PigScene } from './scene.js';
import { pigWords } from './words/index.js';

/** A line of the running log. `kind` sets how it looks. */
export interface Line {
  kind: 'heading' | 'turn' | 'roll' | 'bust' | 'hold' | 'win';
  text: string;
  face?: number;
}

/** Who won the round just ended or, after the last, the match. */
export function headline(scene: PigScene): string {
  const words = pigWords.in(scene.language);
  const { state, standing } = scene.step;
  const winner = who(scene, state.context.seat);
  if (!standing.winners) return words.wonRound(winner, state.context.round);
  const [leader = 0, ...others] = standing.winners;
  return others.length > 0 ? words.draw : words.wonMatch(who(scene, leader));
}

/** What step `index` adds to the running log: nothing where its entry made no move. */
export function linesOf(scene: PigScene, index: number): Line[] {
  const step = scene.match.steps[index];
  if (!step || step.state === scene.match.steps[index - 1]?.state) return [];
  const words = pigWords.in(scene.language);
  const position = step.state.context;
  const { last, round, rounds, seat, scores, roundsWon } = position;
  const lines: Line[] = [];
  const tell = (kind: Line['kind'], sentences: string[], face?: number) =>
    lines.push({ kind, face, text: sentences.join(scene.language === 'en' ? ' ' : '') });

  if (index === 0) tell('heading', [words.welcome]);
  if (last.type === 'round') {
    tell('heading', [words.round(round, rounds)]);
  } else if ('face' in last) {
    const outcome = last.type === 'bust' ? words.busted(last.pool) : words.poolIs(last.pool);
    const mark = step.mark ? [`(${frameWords.in(scene.language).marks[step.mark]})`] : [];
    tell(last.type, [words.rolled(who(scene, last.seat), last.face), outcome, ...mark], last.face);
  } else {
    const player = who(scene, last.seat);
    const skipped = last.type === 'skip' ? [words.skipped(player)] : [];
    tell('hold', [...skipped, words.held(player, last.pool, scores[last.seat] ?? 0)]);
  }

  const player = who(scene, seat);
  if (step.standing.turn === null) {
    tell('win', [words.wonRound(player, round)]);
  } else if (last.type !== 'roll') {
    const rival = rivalOf(position);
    const standing = words.scores(scoreOf(position), who(scene, rival.seat), rival.score);
    tell('turn', [words.turn(player), standing, words.poolIs(0)]);
  }

  if (step.standing.winners) {
    const [leader = 0, ...others] = step.standing.winners;
    tell('heading', [words.tally(roundsWon.map((won, of) => [who(scene, of).name, won]))]);
    tell(
      'win',
      others.length > 0
        ? [words.draw]
        : [words.wonMatch(who(scene, leader)), words.congratulations],
    );
  }
  return lines;
}
