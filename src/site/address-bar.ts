import type { DicebowlApp } from '../app/app.js';
import type { Place } from '../app/place.js';
import { readPlace, routeOf, writePlace } from '../app/router.js';
import { parseAddress } from '../table/address.js';
import { sheetOpened } from '../ui/sheet/open-sheets.js';
import { TabHistory } from './history.js';

const MENU = writePlace({ at: 'menu' });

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
  app.followsLinks = false;

  function read(): void {
    const place = readPlace(location.hash);
    const route = writePlace(place);
    if (route !== shown || place.at === 'menu') app.place = place;
    shown = route;
    applyPreferences(app, parseAddress(location.hash).query);
    onPlace();
  }

  app.moved.subscribe((place) => {
    const fromMenu = shown === MENU;
    shown = writePlace(place);
    if (!tab) app.place = asLinked(place, readPlace(location.hash));
    else if (fromMenu) tab.leaveMenu(shown);
    else if (place.at === 'menu') tab.toMenu(MENU);
    else tab.replace(shown);
    onPlace();
  });
  // The menu's sheets are places, and have their entries already.
  sheetOpened.subscribe(() => !routeOf(app.place).overMenu && tab?.coverWithSheet());
  addEventListener('hashchange', read);
  read();
}

/** The game that a frame's link names keeps the link's settings, until the reader sets it up anew. */
function asLinked(place: Place, link: Place): Place {
  const named = place.at === 'game' && link.at === 'game' && place.info === link.info;
  return named && !place.setup ? { ...place, attributes: link.attributes } : place;
}
