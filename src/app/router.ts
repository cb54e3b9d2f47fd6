import { features } from '../features/index.js';
import { checkCode, readCode } from '../room/code.js';
import type { Summary } from '../storage/formats.js';
import { hashOf, parseAddress } from '../table/address.js';
import type { GameInfo } from '../table/board/info.js';
import type { Place, Route } from './place.js';
import { checkRoute, gameRoute, menuRoute, roomRoute, setupRoute } from './routes.js';

/** Every address of the app. The first route that knows an address reads it. */
const ROUTES: readonly Route[] = [
  roomRoute,
  checkRoute,
  setupRoute,
  ...features.map(({ route }) => route),
  gameRoute,
];

export const routeOf = ({ at }: Place): Route =>
  ROUTES.find((route) => route.at === at) ?? menuRoute;

export const writePlace = (place: Place): string => hashOf(routeOf(place), place);

/** An address that no route knows is the menu. So is an invitation with a bad code, and it says why. */
export function readPlace(hash: string): Place {
  const address = parseAddress(hash);
  const place = ROUTES.map((route) => route.read(address)).find(Boolean) ?? { at: 'menu' };
  if (place.at !== 'room') return place;
  const reading = checkCode(place.code);
  return reading.ok ? { ...place, code: reading.code } : { at: 'menu', fault: reading.fault };
}

const featureOfCode = (text: string): Place | undefined =>
  features.map((feature) => feature.placeOfCode?.(text.normalize('NFKC'))).find(Boolean);

/** The place whose page is shown: a room's code may be a feature's, as a party's table's is. */
export const shownPlace = (place: Place): Place =>
  (place.at === 'room' && featureOfCode(place.code)) || place;

/**
 * Where the code box leads: by a code, a link, or a chat message with a link in it. A code that the
 * reader made up opens the room with the game `creating`, if there is none.
 */
export function placeOfText(text: string, creating: GameInfo | undefined): Place {
  const linked = readPlace(/(?:#|%23)(\/\S*)/.exec(text)?.[1]?.replace(/^/, '#') ?? '');
  if (linked.at === 'room') return linked;
  const own = featureOfCode(text);
  if (own) return own;
  const reading = readCode(text);
  if (!reading.ok) return { at: 'menu', fault: reading.fault };
  return { at: 'room', code: reading.code, creating: reading.invited ? undefined : creating };
}

/** Where a kept match is played on or looked at. */
export const placeOfMatch = (summary: Summary, info: GameInfo): Place =>
  features.map((feature) => feature.placeOfMatch?.(summary)).find(Boolean) ?? {
    at: 'game',
    info,
    opening: { key: summary.key },
  };
