import type { Rolldown } from 'vite';
import { LANGUAGES } from '../src/common/language.js';
import { GAME_IDS } from '../src/games/index.js';

/*
 * Modules that are wanted together travel in one file, with all that they import and that no earlier
 * group has. Left to itself the bundler makes dozens of small ones: a tenth more bytes, and several
 * more round trips.
 */

const group = (name: string, ...modules: string[]): Rolldown.CodeSplittingGroup => ({
  name,
  test: new RegExp(`/(src|lit|lit-html)/(${modules.join('|')})\\.[jt]s$`),
});

const LATER = [
  // What the menu shares with the way into a room.
  group('forms', 'ui/(theme/(scenery|fields)|input|name-field|download)', 'app/switches'),
  group('gate', 'app/invited-page'),
  group('saved-rooms', 'games/outlines', 'storage/rooms'),
  // All that a guest needs from giving a name until they are seated.
  group(
    'room',
    'app/room-page',
    'client/room-session',
    'table/room/stage/stage',
    'room/room',
    'net/peer/peer-network',
  ),
  group('sheet', 'ui/sheet/sheet'),
  ...LANGUAGES.filter((tag) => tag !== 'en').map((tag) =>
    group(tag, `(ui|app|table|games/[^/]+)/messages/${tag}`),
  ),
];

/** The menu needs only `shell`, and so shows while `table` is on its way. */
export const siteChunks: Rolldown.CodeSplittingOptions = {
  groups: [
    group(
      'shell',
      'site/main',
      'storage/first-visit',
      'ui/sound/button',
      // What BoBing's catalogues share, which would otherwise travel with the first translation.
      'games/bobing/board/(hanzi|money|numbered|roughly)',
      'directives/(live|guard|keyed)',
    ),
    // What a table here shares with a room's lobby, which needs no frame and no board.
    group(
      'client',
      'client/(game-client|remembered)',
      'games/machine',
      'storage/save',
      'table/element/browser',
      'table/room/(props|invitation/links)',
      'games/[^/]+/rules/settings',
      'table/board/info',
      'ui/theme/avatar',
    ),
    group(
      'table',
      'app/local-page',
      'table/element/game-element',
      'table/board/(props|part|throws)',
      'games/pig/board/props',
      'ui/die/die',
    ),
    ...GAME_IDS.map((game) => group(`${game}-rules`, `games/${game}/rules/index`)),
    ...LATER,
    // What Pig's board shares with the menu and with lists elsewhere.
    group('pig-art', 'ui/theme/pig-art', 'directives/repeat'),

    ...GAME_IDS.map((game) => group(game, `games/${game}/element`)),
  ],
};

/** Another's page may show any element at once. */
export const embedChunks: Rolldown.CodeSplittingOptions = {
  groups: [group('elements', 'index'), ...LATER],
};
