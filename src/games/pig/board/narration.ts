import { rivalOf, scoreOf } from '../rules/position.js';
import { baseMessages } from '../../../ui/messages/index.js';
import { who } from '../../../table/board/props.js';
import type { PigProps } from './props.js';
import { pigMessages } from '../messages/index.js';

/** A line of the running log. `kind` sets how it looks. */
export interface Line {
  kind: 'heading' | 'turn' | 'roll' | 'bust' | 'hold' | 'win';
  text: string;
  face?: number;
}

/** Who won the round just ended or, after the last, the match. */
export function headline(props: PigProps): string {
  const messages = pigMessages.in(props.language);
  const { state, standing } = props.step;
  const winner = who(props, state.seat);
  if (!standing.winners) return messages.wonRound(winner, state.round);
  const [leader = 0, ...others] = standing.winners;
  return others.length > 0 ? messages.draw : messages.wonMatch(who(props, leader));
}

/** What step `index` adds to the running log: nothing where its entry made no move. */
export function linesOf(props: PigProps, index: number): Line[] {
  const step = props.steps[index];
  if (!step || step.state === props.steps[index - 1]?.state) return [];
  const messages = pigMessages.in(props.language);
  const position = step.state;
  const { last, round, rounds, seat, scores, roundsWon } = position;
  const lines: Line[] = [];
  const add = (kind: Line['kind'], sentences: string[], face?: number) =>
    lines.push({ kind, face, text: baseMessages.in(props.language).sentences(sentences) });

  if (index === 0) add('heading', [messages.welcome]);
  if (step.entry?.type === 'leave') {
    add('hold', [baseMessages.in(props.language).hasLeft(who(props, step.entry.seat).name)]);
    if (step.plays === props.steps[index - 1]?.plays) return lines;
  } else if (last.type === 'round') {
    add('heading', [messages.round(round, rounds)]);
  } else if ('face' in last) {
    const outcome = last.type === 'bust' ? messages.busted(last.pool) : messages.poolIs(last.pool);
    const mark = step.mark ? [`(${baseMessages.in(props.language).marks[step.mark]})`] : [];
    add(
      last.type,
      [messages.rolled(who(props, last.seat), last.face), outcome, ...mark],
      last.face,
    );
  } else {
    const player = who(props, last.seat);
    const skipped = last.type === 'skip' ? [messages.skipped(player)] : [];
    add('hold', [...skipped, messages.held(player, last.pool, scores[last.seat] ?? 0)]);
  }

  const player = who(props, seat);
  if (step.standing.turn === null) {
    if (last.type !== 'leave') add('win', [messages.wonRound(player, round)]);
  } else if (last.type !== 'roll') {
    const rival = rivalOf(position);
    const standing = messages.scores(scoreOf(position), who(props, rival.seat), rival.score);
    add('turn', [messages.turn(player), standing, messages.poolIs(0)]);
  }

  if (step.standing.winners) {
    const [leader = 0, ...others] = step.standing.winners;
    add('heading', [messages.tally(roundsWon.map((won, of) => [who(props, of).name, won]))]);
    add(
      'win',
      others.length > 0
        ? [messages.draw]
        : [
            messages.wonMatch(who(props, leader)),
            ...(step.seats[leader]?.member ? [messages.congratulations] : []),
          ],
    );
  }
  return lines;
}
