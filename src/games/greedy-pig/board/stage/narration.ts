import type { Cue } from '../../../../ui/sound/cue.js';
import { who } from '../../../../table/board/props.js';
import { allOf } from '../../../../ui/messages/index.js';
import type { GreedyProps } from '../props.js';
import { greedyMessages } from '../../messages/index.js';

/** More winners than this are counted, and not named. */
const NAMED = 3;

/** How many still stand, or else how the round or the match ended. */
export function headline(props: GreedyProps): string {
  const { step, players, language } = props;
  const messages = greedyMessages.in(language);
  const { phase, standing, lost } = step.state;
  const { winners } = step.standing;
  const pupils = players.filter(({ left }) => !left).length;
  if (phase === 'round')
    return pupils > 0 ? messages.standing(standing.length, pupils) : messages.standOrSit;
  if (!winners)
    return lost ? messages.caught(pupils > 0 ? lost.seats.length : undefined) : messages.allSat;
  if (winners.length === 0) return messages.over;
  if (winners.length > NAMED) return messages.manyWin(winners.length);
  const names = winners.map((seat) => who(props, seat).name);
  const you = winners.length === 1 && who(props, winners[0] ?? 0).you;
  return you ? messages.youWin : messages.win(allOf(names, language), names.length);
}

export function announce(props: GreedyProps): string {
  const messages = greedyMessages.in(props.language);
  const { entry, dice, state } = props.step;
  const { lost, pool, round, rounds, phase } = state;
  if (entry?.type !== 'roll')
    return phase === 'round' ? messages.standUp(round, rounds) : headline(props);
  const outcome = lost
    ? lost.scores
      ? messages.scoresLost
      : messages.poolLost(lost.pool)
    : messages.poolIs(pool);
  return [messages.rolled(dice), outcome, headline(props)].join(' ');
}

export function cue({ step: { state, standing } }: GreedyProps): Cue | undefined {
  if (state.lost) return 'bust';
  if (standing.winners) return 'grand';
  return state.phase === 'round' ? undefined : 'bank';
}
