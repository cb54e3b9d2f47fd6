import type { Play, Player, Refusal, SeatChange, Shown, Step } from '../../client/snapshot.js';
import type { Language } from '../../common/language.js';

/** What a board can ask for. A refusal is shown to the reader, so none of these fails. */
export interface Requests {
  play(move: Play): void;
  /** One of the host's calls. */
  call(call: string, value?: number): void;
  /** Seats a latecomer at a table on this device. Answers with their seat, or with why not. */
  addSeat(name: string): number | Refusal;
  /** Renames, passes over or removes a seat of a table on this device. */
  changeSeat(seat: number, change: SeatChange): void;
  /** Begins a new match on this device by the same rules, with these people in place of all others. */
  startWith(names: readonly string[]): void;
  /** Turns an aid on or off: for this device, or as a room's host for everyone. */
  setAid(aid: string, on: boolean): void;
  setAutoRoll(on: boolean): void;
}

/** All that a board is given: one moment of a match, as plain data. */
export interface BoardProps<Rules = unknown, State = unknown> extends Shown<Rules, State> {
  language: Language;
  /** Whether the reader knows prizes as 1st, 2nd and so on. */
  ordinals: boolean;
  request: Requests;
  /** Begins the match again with its computers at another level, where the reader may choose that. */
  playAgainst?: (level: string) => void;
}

/** Who a sentence is about. */
export type Who = Pick<Player, 'name' | 'you'>;

export const who = ({ players }: BoardProps, seat: number): Who =>
  players[seat] ?? { name: '', you: false };

/** The index of the first step shown that is `reached`, as all after it must be, or one past them. */
export function firstStep<State>(
  { steps, step }: BoardProps<unknown, State>,
  reached: (step: Step<State>) => boolean,
): number {
  let [low, high] = [0, step.index + 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (reached(steps[middle] ?? step)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The step that the dice are coming to, from when they begin to settle. */
export const landing = <State>({ motion, steps, step }: BoardProps<unknown, State>) =>
  motion === 'settling' || motion === 'landed' ? steps[step.index + 1] : undefined;

/** For what gives a roll's verdict: it sees the result as the dice land, before the turn moves on. */
export function withVerdict<Props extends BoardProps>(props: Props): Props {
  const step = props.motion === 'landed' && landing(props);
  return step ? { ...props, step, motion: 'still', fresh: true } : props;
}

/** What a tap that rolls stands for: the same, until another person of this device is on turn. */
export const rollMeaning = ({ players, step }: BoardProps): string =>
  players.filter(({ mine }) => mine).length < 2 ? '' : String(step.standing.turn);
