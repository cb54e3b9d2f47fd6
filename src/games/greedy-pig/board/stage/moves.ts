import type { Move } from '../../../../table/board/board.js';
import { facesClass, type GreedyProps } from '../props.js';
import { greedyMessages } from '../../messages/index.js';

/** A pupil's one button. Pupils who share a device tap their own names instead. */
export function sitDown(props: GreedyProps): Move | undefined {
  if (facesClass(props)) return undefined;
  const { players, step, canMove, request, language } = props;
  const messages = greedyMessages.in(language);
  const own = players.filter(({ mine }) => mine);
  const [pupil, other] = own.filter(({ seat }) => step.state.standing.includes(seat));
  const keeps = pupil && messages.keep(step.state.pool);
  return {
    label: messages.sitDown,
    detail: other ? messages.tapOwnName : keeps,
    key: 's',
    large: true,
    enabled: canMove && pupil !== undefined && !other,
    run: () => pupil && request.play({ move: 'hold', seat: pupil.seat }),
  };
}

export function teacherMoves(props: GreedyProps): Move[] {
  if (!facesClass(props) || props.step.standing.winners) return [];
  const { step, canAct, request, language } = props;
  const messages = greedyMessages.in(language);
  return [
    {
      label: messages.allSit,
      detail: messages.endsRound,
      key: 'e',
      deliberate: true,
      enabled: canAct && step.state.rolls.length > 0,
      run: () => request.call('skip'),
    },
  ];
}
