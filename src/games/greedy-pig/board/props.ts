import type { GreedyState } from '../rules/machine.js';
import type { GreedyRules } from '../rules/settings.js';
import { resultsOf, roundsOf, type Round } from '../rules/review.js';
import type { BoardProps } from '../../../table/board/props.js';

export type GreedyProps = BoardProps<GreedyRules, GreedyState>;

/** Whether this is the teacher's view or a projector's, and not a pupil's or a watcher's. */
export const facesClass = ({ hasControls, bigScreen, header }: GreedyProps): boolean =>
  hasControls || bigScreen || !header.shared;

/** The rounds as far as they are shown, or only those from step `from` on. */
export const roundsShown = ({ steps, step }: GreedyProps, from = 0): Round[] =>
  roundsOf(steps.slice(from, step.index + 1).map(({ state }) => state));

/** "3", or in SKUNK "U". */
export const roundName = ({ rules }: GreedyRules, round: number): string =>
  rules === 'skunk' ? 'SKUNK'.charAt(round - 1) : String(round);

/** Each pupil's result as far as it is shown. One who stands in the first round has none yet. */
export const results = (props: GreedyProps) => resultsOf(props.players, roundsShown(props));

/** Those whose scores count in the class's figures. */
export const scored = (props: GreedyProps) => results(props).filter(({ played }) => played);

/** The pupils who are still in the match, best first. Equal scores share a place. */
export function ranking({ players }: GreedyProps) {
  const ranked = players.filter(({ left }) => !left).sort((a, b) => b.score - a.score);
  return ranked.map((player) => ({
    ...player,
    place: ranked.findIndex(({ score }) => score === player.score) + 1,
  }));
}
