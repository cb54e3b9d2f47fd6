import type { Rolldown } from 'vite';
import { games } from '../games/index.js';

/*
 * Modules that are wanted together travel in one file, with all that they import and that no earlier
 * group has. Left to itself the bundler makes dozens of small ones: a tenth more bytes, and several
 * more round trips.
 */

const group = (name: string, ...modules: string[]): Rolldown.CodeSplittingGroup => ({
  name,
  test: new RegExp(`/(src|lit|lit-html)/(${modules.join('|')})\\.[jt]s$`),
});

const GAMES = Object.keys(games);

const LATER = [
  // What the menu shares with the way into a room.
  group('evening', 'elements/(theme/scenery|base/(input|name-field)|app/switches)'),
  group('sheet', 'elements/(sheet/sheet|theme/fields|base/download)'),
  group('games', 'games/index', 'table/replay', 'storage/rooms'),
  group('room', 'elements/room/session'),
  group('connection', 'room/open'),
  ...['zh-Hans', 'zh-Hant'].map((tag) =>
    group(tag, `elements/(base|app|frame|${GAMES.join('|')})/words/${tag}`),
  ),
];

/** The menu needs only `shell`, and so shows while `table` is on its way. */
export const siteChunks: Rolldown.CodeSplittingOptions = {
  groups: [
    group(
      'shell',
      'site/(config|routes|title|updates)',
      'elements/(app/app|base/nickname)',
      'storage/first-visit',
      // English and Chinese both show these characters.
      'elements/bobing/words/hanzi',
      'directives/(live|guard|keyed)',
    ),
    group(
      'table',
      'elements/(app/local|game/(game-element|scene|scene-part|levels)|die/die)',
      'games/machine',
      'table/slices',
    ),
    ...GAMES.map((game) => group(`${game}-rules`, `games/${game}/index`)),
    ...LATER,
  ],
};

/** Another's page may show any element at once. */
export const embedChunks: Rolldown.CodeSplittingOptions = {
  groups: [group('elements', 'index'), ...LATER],
};
