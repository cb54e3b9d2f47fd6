import type { RoomConfig } from '../../../client/config.js';
import { rangeOfHost } from '../../../net/range.js';
import type { Route } from '../../../net/route.js';
import { linkCode } from '../../../room/code.js';

/** How an invitation to the site, or to the embed folder's join page, ends. */
const ROOM_ROUTE = '#/room/{code}';

type Linked = Pick<RoomConfig, 'code' | 'route' | 'inviteUrl' | 'only'>;

const absolute = (url: string) => new URL(url, location.href);

/** The page beside the embed's script, told how this embed reaches its rooms. */
function joinPage(path: string, { broker, iceServers, iceServersUrl }: Route): string {
  const url = new URL(/* @vite-ignore */ path, import.meta.url);
  if (broker) url.searchParams.set('broker', absolute(broker).href);
  if (iceServers) url.searchParams.set('ice-servers', JSON.stringify(iceServers));
  if (iceServersUrl) url.searchParams.set('ice-servers-url', absolute(iceServersUrl).href);
  return url.href + ROOM_ROUTE;
}

/** With no `invite-url` and no join page, as in a bundled app, it is the embedding page itself. */
function pattern({ inviteUrl, route, only }: Linked): string {
  const path = import.meta.env.VITE_JOIN_PAGE as string | undefined;
  if (inviteUrl) return inviteUrl;
  if (path) return joinPage(path, route);
  // A game element's page names the room itself, and may need its own hash to be shown.
  return only && location.hash ? location.href : location.href.replace(/#.*|$/, ROOM_ROUTE);
}

const fill = (link: string, code: string) =>
  absolute(link.replaceAll('{code}', linkCode(code))).href;

export const invitationLink = (options: Linked): string => fill(pattern(options), options.code);

/** The big screen's link, where invitations lead to a page that has one. */
export function screenLink(options: RoomConfig, pass?: string): string | undefined {
  const link = pattern(options);
  const routed = link.endsWith(ROOM_ROUTE) && (options.inviteUrl ?? import.meta.env.VITE_JOIN_PAGE);
  return routed ? fill(`${link}/screen${pass ? `/${pass}` : ''}`, options.code) : undefined;
}

export const checkLink = (inviteUrl: string | undefined): string | undefined =>
  inviteUrl?.endsWith(ROOM_ROUTE)
    ? absolute(inviteUrl.replace(ROOM_ROUTE, '#/check')).href
    : undefined;

/** How far a link works, where that is not everywhere. */
export const rangeOf = (link: string) => rangeOfHost(new URL(link).hostname);
