import type { Move } from '../../../../table/board/board.js';
import { facesClass, type GreedyProps } from '../props.js';
import { stageWords } from '../../messages/index.js';

/** A pupil's one button. Pupils who share a device tap their own names instead. */
export function sitDown(props: GreedyProps): Move | undefined {
  if (facesClass(props)) return undefined;
  const { players, step, canMove, request, language } = props;
  const words = stageWords.in(language);
  const own = players.filter(({ mine }) => mine);
  const [pupil, other] = own.filter(({ seat }) => step.state.standing.includes(seat));
  const keeps = pupil && words.keep(step.state.pool);
  return {
    label: words.sitDown,
    detail: other ? words.tapOwnName : keeps,
    key: 's',
    large: true,
    enabled: canMove && pupil !== undefined && !other,
    run: () => pupil && request.play({ move: 'hold', seat: pupil.seat }),
  };
}

export function teacherMoves(props: GreedyProps): Move[] {
  if (!facesClass(props) || props.step.standing.winners) return [];
  const { step, canAct, request, language } = props;
  const words = stageWords.in(language);
  return [
    {
      label: words.allSit,
      detail: words.endsRound,
      key: 'e',
      deliberate: true,
      enabled: canAct && step.state.rolls.length > 0,
      run: () => request.call('skip'),
    },
  ];
}
