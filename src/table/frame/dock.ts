import { html, nothing } from 'lit';
import type { Board, Move } from '../board/board.js';
import { rollMeaning, type BoardProps } from '../board/props.js';
import { avatar } from '../../ui/theme/avatar.js';
import { baseMessages } from '../../ui/messages/index.js';
import { frameMessages } from '../messages/index.js';

/** `means` changes when a further tap would no longer be the same move. */
type DockMove = Move & { means?: string };

/** Counts a Chinese character as two letters, which is about its width. */
export const isLong = (text: string, letters: number) =>
  text.replace(/\p{Script=Han}/gu, '..').length > letters;

/** Whose turn it is, or else the game's word on the round or the match. */
export function headline(board: Board, props: BoardProps): string {
  const messages = frameMessages.in(props.language);
  const player = props.players[props.step.standing.turn ?? -1];
  if (!player) return board.headline(props);
  const alone = props.players.filter(({ mine }) => mine).length === 1;
  return player.mine && alone
    ? baseMessages.in(props.language).yourTurn
    : messages.turnOf(player.name);
}

export function turnLine(board: Board, props: BoardProps) {
  const player = props.players[props.step.standing.turn ?? -1];
  const text = headline(board, props);
  const tone = player ? player.mine && 'mine' : 'over';
  return html`
    <p
      class="turn ${tone || ''} ${isLong(text, 16) ? 'long' : ''} ${props.tempo ? '' : 'instant'}"
      part="turn"
    >
      ${player && avatar(player)}<span>${text}</span>
    </p>
  `;
}

/** The buttons under the results, the main one first. A sequel takes the rematch's place. */
export function movesAfter(board: Board, props: BoardProps, rematch: () => void): DockMove[] {
  const messages = frameMessages.in(props.language);
  const enabled = props.hasControls;
  const label = enabled ? messages.playAgain : messages.hostDecides;
  const again = { label, enabled, deliberate: true, run: rematch };
  const sequel = board.sequel?.(props);
  return sequel ? [{ ...sequel, deliberate: true }, again] : [again, ...otherMoves(board, props)];
}

/** The main button during play. */
export function mainMove(board: Board, props: BoardProps): DockMove {
  const own = board.main?.(props);
  if (own) return own;
  return {
    label: board.rollLabel(props),
    detail: board.rollDetail?.(props),
    means: [props.header.id, rollMeaning(props)].join(),
    key: 'r',
    enabled: props.canAct,
    run: () => props.request.play('roll'),
  };
}

/** The buttons beside the main one. Each of their moves is made once in a turn. */
export function otherMoves(board: Board, props: BoardProps): DockMove[] {
  const { standing, plays, rolls } = props.step;
  const occasion = [props.header.id, standing.turn, plays - rolls].join();
  return board.moves?.(props).map((move) => ({ ...move, means: move.label + occasion })) ?? [];
}

/** A button that is never `disabled`, which would drop the focus between turns. */
export const moveButton = (move: DockMove, id: string) => html`
  <button
    id=${id}
    class="button ${id === 'main' ? 'primary' : move.urged ? 'gold' : ''} ${isLong(move.label, 12) ? 'long' : ''}"
    part=${id === 'main' ? 'main-button' : nothing}
    aria-describedby=${move.detail ? `${id}-detail` : nothing}
    aria-keyshortcuts=${move.key?.toUpperCase() ?? nothing}
    aria-disabled=${!move.enabled}
    data-means=${move.means ?? nothing}
    ?data-deliberate=${move.deliberate}
    ?data-large=${move.large}
    @click=${() => move.enabled && move.run()}
  >
    <span>${move.label}</span>
    ${move.detail && html`<small id="${id}-detail" aria-hidden="true">${move.detail}</small>`}
  </button>
`;

/** The move that a key asks for. Keys do nothing in a field or a sheet, nor with a modifier. */
export function moveForKey(event: KeyboardEvent, moves: readonly Move[]): Move | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return undefined;
  const path = event.composedPath().filter((target) => target instanceof Element);
  if (path.some((element) => element.matches('input, textarea, select, dialog'))) return undefined;
  // Space presses a focused button by itself, and otherwise rolls.
  const key = event.key === ' ' && path[0]?.matches('.frame') ? 'r' : event.key.toLowerCase();
  return moves.find((move) => move.key?.toLowerCase() === key);
}
