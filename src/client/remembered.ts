import * as v from 'valibot';
import { canSeat, type GameOutline } from '../match/game.js';
import { savedPreferences, type SavedSetup } from '../storage/preferences.js';

/** The set-up last chosen for a game, where the game still accepts it. */
export function rememberedSetup(game: GameOutline, where: 'here' | 'room'): SavedSetup | undefined {
  const setup = savedPreferences.setup(game.id, where).read();
  const seats = setup?.seats;
  const seated = !seats || (seats.length >= game.seats.min && canSeat(game, seats));
  return setup && seated && v.is(game.settings, setup.settings) ? setup : undefined;
}

/** The first person's seat, where it was left unnamed, is the reader's and takes their nickname. */
export function withReader<Seat extends { name: string; level?: string }>(
  seats: Seat[],
  name = '',
) {
  const reader = seats.find(({ level }) => !level);
  return seats.map((seat) => (seat === reader && !seat.name ? { ...seat, name } : seat));
}
