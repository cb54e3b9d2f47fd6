import { findGame } from '../../src/games/rules.js';
import { digest } from '../../src/common/hash.js';
import { LocalTable } from '../../src/match/local-table.js';
import { Match } from '../../src/match/match.js';
import { Tab, Timeline } from '../room/simulation/timeline.js';

/** A table on one device, in simulated time, whose dice are the same on every run. */
export function localTable(game, settings, seats = [{ name: 'Ann' }, { name: '阿宝' }]) {
  const timeline = new Timeline();
  const clock = new Tab(timeline);
  const table = new LocalTable({
    identity: { secret: '5e'.repeat(16), seed: digest('seed') },
    clock,
  });
  table.resume(
    Match.create(findGame(game), settings, {
      id: '1d'.repeat(10),
      shared: false,
      startedAt: clock.now(),
      seats: seats.map((seat) => (seat.level ? seat : { ...seat, member: table.me })),
    }),
  );
  return { table, clock, timeline };
}

/** A whole short match of Pig in which each player holds after three rolls. */
export async function finishedPig() {
  const { table } = localTable('pig', { goal: 20 });
  for (let plays = 1; !table.match.finished; plays++) {
    const { due } = table.match.last.standing;
    await (due ? table.call(due) : table.play(plays % 4 ? 'roll' : 'hold'));
  }
  return table.match;
}
