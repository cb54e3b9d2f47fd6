import type { DicebowlApp } from '../app/app.js';
import type { Place } from '../app/place.js';
import { findGameInfo } from '../games/infos.js';
import { linkCode, readCode } from '../room/code.js';
import { sheetOpened } from '../ui/sheet/open-sheets.js';
import { TabHistory } from './history.js';

/** What a link may set on a game. Never a room or a broker: a local game calls nobody. */
const GAME_ATTRIBUTES = [
  'opponent',
  'goal',
  'rounds',
  'rules',
  'bust',
  'mode',
  'dice',
  'seats',
  'player-name',
];

/** A chat app may add a query of its own to ours. */
const queryOf = (hash: string) =>
  new URLSearchParams(/\?(.*)/.exec(hash)?.[1]?.replaceAll('?', '&'));

/** A part of a route, without what a sentence or a chat app added to it. */
const wordIn = (part = '') => /^[\w-]*/.exec(part)?.[0] ?? '';

/** A route that we do not know is the menu. */
export function readPlace(hash: string): Place {
  const parts = hash.replace(/^#\/?|\?.*/g, '').split('/');
  const [first = '', second = '', third] = parts.map(wordIn);
  const info = findGameInfo((first === 'setup' ? second : first).toLowerCase());
  if (first === 'kept' || first === 'check' || first === 'puzzles') return { at: first };
  if (first === 'party') return { at: first, path: parts.slice(1).join('/') };
  if (first === 'lab') return { at: first, query: queryOf(hash).toString() };
  if (info && first === 'setup') return { at: 'setup', info };
  if (info) {
    const attributes = [...queryOf(hash)].filter(([name]) => GAME_ATTRIBUTES.includes(name));
    return { at: 'game', info, attributes: Object.fromEntries(attributes) };
  }
  if (first !== 'room') return { at: 'menu' };
  const reading = readCode(`#/room/${parts[1] ?? ''}`);
  if (!reading.ok) return { at: 'menu', fault: reading.fault };
  const pass = third === 'screen' && /^[0-9a-f]{20}/.exec(parts[3] ?? '')?.[0];
  return { at: 'room', code: reading.code, screen: third === 'screen', ...(pass && { pass }) };
}

export function writePlace(place: Place): string {
  switch (place.at) {
    case 'menu':
      return '#/';
    case 'setup':
      return `#/setup/${place.info.id}`;
    case 'game': {
      const query = new URLSearchParams(place.attributes).toString();
      return `#/${place.info.id}${query && `?${query}`}`;
    }
    case 'party':
      return `#/party/${place.path}`;
    case 'lab':
      return `#/lab${place.query ? `?${place.query}` : ''}`;
    case 'room':
      return `#/room/${linkCode(place.code)}${place.screen ? '/screen' : ''}${place.pass ? `/${place.pass}` : ''}`;
    default:
      return `#/${place.at}`;
  }
}

/** These go with any route, and hold until a game's link says otherwise. */
function applyPreferences(app: DicebowlApp, query: URLSearchParams): void {
  for (const name of ['pace', 'lang', 'muted', 'scheme']) {
    const value = query.get(name);
    if (value !== null && value !== 'false') app.setAttribute(name, value);
    else if (value !== null || app.place.at === 'game') app.removeAttribute(name);
  }
}

/** Some apps escape a link's `#`. After a query that reaches us, and otherwise `404.html`. */
export function mendAddress(): void {
  if (!location.hash && location.search.includes('%23/'))
    history.replaceState(null, '', location.href.replace('%23/', '#/'));
}

/** Keeps the app and the address in step. */
export function followAddress(app: DicebowlApp, onPlace: () => void): void {
  // A frame shares its history with the page around it, and its address is that page's choice.
  const tab = top === self ? new TabHistory() : undefined;
  let shown: string | undefined;

  function read(): void {
    const place = readPlace(location.hash);
    const route = writePlace(place);
    if (route !== shown || place.at === 'menu') app.place = place;
    shown = route;
    applyPreferences(app, queryOf(location.hash));
    onPlace();
  }

  app.moved.subscribe((place) => {
    const fromMenu = shown === '#/';
    shown = writePlace(place);
    if (!tab) app.place = asLinked(place, readPlace(location.hash));
    else if (fromMenu) tab.leaveMenu(shown);
    else if (place.at === 'menu') tab.toMenu();
    else tab.replace(shown);
    onPlace();
  });
  // The menu's sheets are places, and have their entries already.
  sheetOpened.subscribe(
    () => ['game', 'room', 'party', 'lab'].includes(app.place.at) && tab?.coverWithSheet(),
  );
  addEventListener('hashchange', read);
  read();
}

/** The game that a frame's link names keeps the link's settings, until the reader sets it up anew. */
function asLinked(place: Place, link: Place): Place {
  const named = place.at === 'game' && link.at === 'game' && place.info === link.info;
  return named && !place.setup ? { ...place, attributes: link.attributes } : place;
}
