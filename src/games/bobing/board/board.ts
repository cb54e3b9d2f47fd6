import { html } from 'lit';
import type { Step } from '../../../client/snapshot.js';
import bobing, { type BobingRules, type BobingState } from '../rules/index.js';
import { baseMessages } from '../../../ui/messages/index.js';
import type { Board } from '../../../table/board/board.js';
import { who } from '../../../table/board/props.js';
import { throws } from './bowl/bowl.js';
import { info } from '../info.js';
import {
  cheerFor,
  consequences,
  countdown,
  headline,
  isDragging,
  isThrownFor,
  turnToCome,
  verdict,
  messagesOf,
  type BobingProps,
} from './narration.js';
import './stage/stage.js';

const PAUSES = { plain: 800, small: 950, good: 1800, grand: 3600 };

const TAKING_BACK = ['reopen', 'unshare', 'slow'];

const isThrow = ({ entry }: Step) => entry?.type === 'roll' || entry?.type === 'entered';

function cheerAt(step: Step<BobingState>) {
  const { last, rules } = step.state;
  return isThrow(step) && last ? cheerFor(last, rules) : undefined;
}

function news(props: BobingProps): (string | undefined)[] {
  const { entry, state, seats } = props.step;
  const { last } = state;
  const before = props.steps[props.step.index - 1];
  const messages = messagesOf(props);
  const nearing = before?.state.phase !== state.phase ? countdown(props) : undefined;
  if (isThrow(props.step) && last) {
    const result = verdict(last, messages);
    const thrown =
      last.dice.length > 0
        ? messages.threw(who(props, last.seat), last.dice.join(' '), result)
        : result;
    const thrownFor = isThrownFor(props.step)
      ? messages.thrownFor(who(props, last.seat).name)
      : undefined;
    return [thrownFor, thrown, ...consequences(props, state), nearing];
  }
  if (entry?.type === 'seat' && seats.length !== before?.seats.length) {
    return [messages.joins(who(props, entry.seat))];
  }
  if (entry?.type === 'leave')
    return [baseMessages.in(props.language).hasLeft(who(props, entry.seat).name)];
  if (entry?.type === 'minute') return [countdown(props)];
  if (entry?.type === 'undo') return [messages.undone];
  if (entry?.type !== 'call') return [];
  if (entry.call === 'share') return [messages.shared];
  const takenBack = entry.call === 'laps' ? !entry.value : TAKING_BACK.includes(entry.call);
  if (takenBack) return [messages.undone, countdown(props)];
  if (['end', 'laps', 'quick'].includes(entry.call)) return [countdown(props)];
  return [entry.call === 'skip' ? messages.skipped : messages.cleared, nearing];
}

export const bobingBoard: Board<BobingRules, BobingState> = {
  game: bobing,
  info,
  timing: throws.timing,
  pause(step) {
    // The verdict has been up for a while by now.
    const pause = PAUSES[cheerAt(step) ?? 'plain'] - (throws.timing().verdict ?? 0);
    // The results take the stage's place, so the last throw needs longer to be read.
    return step.standing.winners && isThrow(step) ? pause + 1000 : pause;
  },
  stage: (props) => html`<dicebowl-bobing-stage .props=${props}></dicebowl-bobing-stage>`,
  rollLabel: (props) => messagesOf(props).throw,
  rollDetail: turnToCome,
  hasOffer: (props) => props.canCall && isDragging(props),
  headline,
  announce: (props) => news(props).filter(Boolean).join(messagesOf(props).stop),
  say: (props) =>
    (isThrow(props.step) ? consequences(props, props.step.state) : news(props))
      .filter(Boolean)
      .join(messagesOf(props).stop),
  cue: (props) => cheerAt(props.step),

  keypad: () => import('./keypad/scoring.js'),
  sheets: async () => (await import('./sheets/index.js')).sheets,
};
