import * as v from 'valibot';
import type { Game } from '../../match/game.js';
import { isGameId, type GameId } from '../../games/index.js';
import type { HostMessage } from '../messages.js';
import type { LoadGame } from '../types.js';

const named = v.object({ id: v.string(), game: v.custom<GameId>(isGameId) });

/**
 * Gives what passes one host's messages to `handle`, a match's header with its game. While that is
 * being fetched, headers and entries wait in order. No other message does: the lease relies on that.
 */
export function awaitingGame(
  loadGame: LoadGame,
  handle: (message: HostMessage, game?: Game) => void,
): (message: HostMessage) => void {
  let waiting: { match: string; messages: HostMessage[] } | undefined;
  return (message) => {
    if (message.type === 'roster' && message.roster.match !== waiting?.match) waiting = undefined;
    const ofLog = message.type === 'match' || message.type === 'entries';
    if (ofLog && waiting) return void waiting.messages.push(message);
    if (message.type !== 'match' || !v.is(named, message.header)) return handle(message);
    const ours = (waiting = { match: message.header.id, messages: [message] });
    loadGame(message.header.game, (game) => {
      if (waiting !== ours) return;
      waiting = undefined;
      for (const early of ours.messages) handle(early, game);
    });
  };
}
