import { rivalOf, scoreOf } from '../rules/position.js';
import { baseWords } from '../../../ui/messages/index.js';
import { who } from '../../../table/board/props.js';
import type { PigProps } from './props.js';
import { pigWords } from '../messages/index.js';

/** A line of the running log. `kind` sets how it looks. */
export interface Line {
  kind: 'heading' | 'turn' | 'roll' | 'bust' | 'hold' | 'win';
  text: string;
  face?: number;
}

/** Who won the round just ended or, after the last, the match. */
export function headline(props: PigProps): string {
  const words = pigWords.in(props.language);
  const { state, standing } = props.step;
  const winner = who(props, state.seat);
  if (!standing.winners) return words.wonRound(winner, state.round);
  const [leader = 0, ...others] = standing.winners;
  return others.length > 0 ? words.draw : words.wonMatch(who(props, leader));
}

/** What step `index` adds to the running log: nothing where its entry made no move. */
export function linesOf(props: PigProps, index: number): Line[] {
  const step = props.steps[index];
  if (!step || step.state === props.steps[index - 1]?.state) return [];
  const words = pigWords.in(props.language);
  const position = step.state;
  const { last, round, rounds, seat, scores, roundsWon } = position;
  const lines: Line[] = [];
  const tell = (kind: Line['kind'], sentences: string[], face?: number) =>
    lines.push({ kind, face, text: sentences.join(props.language === 'en' ? ' ' : '') });

  if (index === 0) tell('heading', [words.welcome]);
  if (step.entry?.type === 'leave') {
    tell('hold', [baseWords.in(props.language).hasLeft(who(props, step.entry.seat).name)]);
    if (step.plays === props.steps[index - 1]?.plays) return lines;
  } else if (last.type === 'round') {
    tell('heading', [words.round(round, rounds)]);
  } else if ('face' in last) {
    const outcome = last.type === 'bust' ? words.busted(last.pool) : words.poolIs(last.pool);
    const mark = step.mark ? [`(${baseWords.in(props.language).marks[step.mark]})`] : [];
    tell(last.type, [words.rolled(who(props, last.seat), last.face), outcome, ...mark], last.face);
  } else {
    const player = who(props, last.seat);
    const skipped = last.type === 'skip' ? [words.skipped(player)] : [];
    tell('hold', [...skipped, words.held(player, last.pool, scores[last.seat] ?? 0)]);
  }

  const player = who(props, seat);
  if (step.standing.turn === null) {
    if (last.type !== 'leave') tell('win', [words.wonRound(player, round)]);
  } else if (last.type !== 'roll') {
    const rival = rivalOf(position);
    const standing = words.scores(scoreOf(position), who(props, rival.seat), rival.score);
    tell('turn', [words.turn(player), standing, words.poolIs(0)]);
  }

  if (step.standing.winners) {
    const [leader = 0, ...others] = step.standing.winners;
    tell('heading', [words.tally(roundsWon.map((won, of) => [who(props, of).name, won]))]);
    tell(
      'win',
      others.length > 0
        ? [words.draw]
        : [
            words.wonMatch(who(props, leader)),
            ...(step.seats[leader]?.member ? [words.congratulations] : []),
          ],
    );
  }
  return lines;
}
