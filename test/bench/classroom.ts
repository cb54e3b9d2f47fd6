import { median, ms, type Bench, type Figure } from './figure.js';
import { device, newRoom } from './pages.js';

const PUPILS = 40;
const PAGES = 4;

/** A teacher on one page and forty pupils over four, who all sit down at one moment of each round. */
export async function sitAtOnce(bench: Bench, rounds: number): Promise<Figure> {
  const room = newRoom();
  const pages = [];
  for (let page = 0; page <= PAGES; page++) pages.push(await device(bench));
  for (let member = 0; member <= PUPILS; member++) {
    await pages[member && 1 + (member % PAGES)].evaluate(
      async ([member, rounds, room]) => {
        const role = member ? { guest: '' } : { rounds };
        const game = add('greedy-pig', {
          room,
          'player-name': `Member ${member}`,
          ...role,
        });
        // One machine stands in for 41, so only the first member on each page is painted.
        game.hidden = game.previousElementSibling !== null;
        (window.games ??= []).push(game);
        await until(game, ({ status }) => status === 'lobby');
      },
      [member, rounds + 1, room],
    );
  }
  for (const page of pages) await page.evaluate('Promise.all(games.map(onPath)).then(() => {})');
  await pages[0].evaluate('games[0].start()');

  const spent = [];
  let accepted = 0;
  for (let round = 1; round <= rounds; round++) {
    const ready = (round) =>
      Promise.all(games.map((game) => until(game, (view) => view.round === round).then(() => {})));
    await Promise.all(pages.map((page) => page.evaluate(ready, round)));
    /** Ends once every view on the page has nobody standing, and a frame has been drawn since. */
    const sitAt = async (moment) => {
      await new Promise((resolve) => setTimeout(resolve, moment - Date.now()));
      const shown = games.map((game) =>
        until(game, ({ players }) => players.every(({ standing }) => !standing)),
      );
      const answers = await Promise.allSettled(
        games.filter(({ view }) => !view.isHost).map((game) => game.hold()),
      );
      await Promise.all(shown);
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return {
        took: Date.now() - moment,
        sat: answers.filter(({ status }) => status === 'fulfilled').length,
      };
    };
    const moment = Date.now() + 700;
    const ends = await Promise.all(pages.map((page) => page.evaluate(sitAt, moment)));
    spent.push(Math.max(...ends.map(({ took }) => took)));
    accepted += ends.reduce((sum, { sat }) => sum + sat, 0);
  }
  return {
    what: `${PUPILS} pupils sit at one moment, until the last screen shows it`,
    measured: `${ms(median(spent))}, at worst ${ms(Math.max(...spent))}; ${accepted} of ${PUPILS * rounds} accepted`,
    target: '≤ 1 s, all accepted',
    met: median(spent) <= 1000 && accepted === PUPILS * rounds,
  };
}
