import { TARGETS, GAMES, weighLink, weighMenu, weighRoom } from '../support/weight.js';
import { kB, type Bench, type Figure } from './figure.js';

const figure = (what: string, bytes: number, target: number): Figure => ({
  what,
  measured: kB(bytes),
  target: kB(target),
  met: bytes <= target,
});

export async function sizes({ browser, server }: Bench): Promise<Figure[]> {
  const figures = [];
  for (const game of GAMES) {
    const link = await weighLink(browser, server, game);
    const menu = await weighMenu(browser, server, game);
    const { host, guest } = await weighRoom(browser, server, game);
    figures.push(
      figure(`${game}, gzipped, before the first solo roll: by its link`, link.total, TARGETS.solo),
      figure(`${game}, before the first solo roll: from the menu`, menu.total, TARGETS.solo),
      figure(`${game}, before a room’s first roll: guest`, guest.total, TARGETS.room),
      figure(`${game}, before a room’s first roll: host`, host.total, TARGETS.room),
    );
  }
  return figures;
}
