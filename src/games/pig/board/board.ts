import { html } from 'lit';
import pig from '../rules/index.js';
import type { PigState } from '../rules/machine.js';
import { holdingWins } from '../rules/position.js';
import type { PigRules } from '../rules/settings.js';
import type { Board } from '../../../table/board/board.js';
import { info } from '../info.js';
import { headline, linesOf } from './narration.js';
import { throws } from './stage/stage.js';
import { pigMessages } from '../messages/index.js';

/** How long each kind of step stays up, in milliseconds, so that a person can follow the play. */
const PAUSES = {
  round: 1100,
  roll: 550,
  bust: 1400,
  hold: 1000,
  skip: 1000,
  leave: 1000,
  won: 2800,
};

/** `custom` says whether the page's own strategy plays the computer seats. */
export const pigBoard = (custom: () => boolean): Board<PigRules, PigState> => ({
  game: pig,
  info,
  timing: throws.timing,
  // The verdict has been up for a while by now.
  pause: (step) =>
    PAUSES[step.standing.turn === null ? 'won' : step.state.last.type] -
    (throws.timing(step).verdict ?? 0),
  stage: (props) =>
    html`<dicebowl-pig-stage .props=${props} ?custom=${custom()}></dicebowl-pig-stage>`,
  rollLabel: ({ language }) => pigMessages.in(language).roll,
  moves({ language, step, canAct, request, players }) {
    const messages = pigMessages.in(language);
    const position = step.state;
    const ours = players[step.standing.turn ?? -1]?.mine ?? false;
    const wins = ours && holdingWins(position);
    const detail = wins ? messages.holdWins : messages.holdDetail(position.pool);
    const run = () => request.play('hold');
    return [
      {
        label: messages.hold,
        detail: ours ? detail : undefined,
        key: 'h',
        enabled: canAct,
        urged: wins,
        run,
      },
    ];
  },
  sequel({ step, canCall, language, request }) {
    if (step.state.phase !== 'drawn' || !canCall) return undefined;
    const run = () => request.call('deciding-round');
    return { label: pigMessages.in(language).decide, enabled: true, run };
  },
  headline,
  announce(props) {
    const { step, language, players } = props;
    const ours = players[step.standing.turn ?? -1]?.mine;
    const told = linesOf(props, props.step.index).flatMap(({ kind, text }) =>
      kind === 'turn' ? [] : text,
    );
    if (ours && holdingWins(step.state)) told.push(pigMessages.in(language).couldWin);
    return told.join(' ');
  },
  cue({ step: { state, standing } }) {
    const { last } = state;
    if (standing.turn === null) return standing.winners?.length === 1 ? 'grand' : 'good';
    if (last.type === 'bust') return 'bust';
    return last.type === 'hold' && last.pool > 0 ? 'bank' : undefined;
  },
  sheets: async () => (await import('./sheets/index.js')).pigSheets,
});
