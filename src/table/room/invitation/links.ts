import type { RoomConfig } from '../../../client/config.js';
import type { RoomSnapshot } from '../../../client/snapshot.js';
import { rangeOfHost } from '../../../net/range.js';
import type { Route } from '../../../net/route.js';
import { checkCode, linkCode } from '../../../room/code.js';
import type { Occasion } from '../../../room/evening.js';
import { invitationPass } from '../../../room/passes.js';
import { hashOf, type AddressFormat } from '../../address.js';
import { checkAddress, INVITATION_HASH, roomAddress } from '../addresses.js';

type Linked = Pick<RoomConfig, 'code' | 'route' | 'inviteUrl' | 'only'>;

const absolute = (url: string) => new URL(url, location.href);

/** The page beside the embed's script, told how this embed reaches its rooms. */
function joinPage(path: string, { broker, iceServers, iceServersUrl }: Route): string {
  const url = new URL(/* @vite-ignore */ path, import.meta.url);
  if (broker) url.searchParams.set('broker', absolute(broker).href);
  if (iceServers) url.searchParams.set('ice-servers', JSON.stringify(iceServers));
  if (iceServersUrl) url.searchParams.set('ice-servers-url', absolute(iceServersUrl).href);
  return url.href + INVITATION_HASH;
}

/** With no `invite-url` and no join page, as in a bundled app, it is the embedding page itself. */
function pattern({ inviteUrl, route, only }: Linked): string {
  const path = import.meta.env.VITE_JOIN_PAGE as string | undefined;
  if (inviteUrl) return inviteUrl;
  if (path) return joinPage(path, route);
  // A game element's page names the room itself, and may need its own hash to be shown.
  return only && location.hash ? location.href : location.href.replace(/#.*|$/, INVITATION_HASH);
}

const fill = (link: string, code: string) =>
  absolute(link.replaceAll('{code}', linkCode(code))).href;

export const invitationLink = (options: Linked): string => fill(pattern(options), options.code);

/** A link to another place of the page that invitations lead to, where that has the app's routes. */
export function linkTo<Place>(options: Linked, format: AddressFormat<Place>, place: Place) {
  const link = pattern(options);
  if (!link.endsWith(INVITATION_HASH)) return undefined;
  return absolute(link.slice(0, -INVITATION_HASH.length) + hashOf(format, place)).href;
}

/** A room's invitation, with its pass and its occasion where the link can carry them. */
export function roomLink({ options, roster, inside }: RoomSnapshot, occasion?: Occasion): string {
  const given = options.screen ? undefined : options.pass;
  const pass = inside && roster ? invitationPass(roster) : given;
  const place = { at: 'room', code: options.code, pass, occasion } as const;
  const longer = (pass ?? occasion) && linkTo(options, roomAddress, place);
  return longer ?? invitationLink(options);
}

/** Whether a room that the app opens is to ask for a pass: its code is made up, and its links can carry one. */
export function needsPass(options: Linked): boolean {
  const reading = checkCode(options.code);
  return reading.ok && !reading.invited && pattern(options).endsWith(INVITATION_HASH);
}

/** The big screen's link, where invitations lead to a page that has one. */
export const screenLink = (options: Linked, pass?: string): string | undefined =>
  (options.inviteUrl ?? import.meta.env.VITE_JOIN_PAGE)
    ? linkTo(options, roomAddress, { at: 'room', code: options.code, screen: true, pass })
    : undefined;

export const checkLink = (inviteUrl: string | undefined): string | undefined =>
  inviteUrl && linkTo({ code: '', route: {}, inviteUrl }, checkAddress, { at: 'check' });

/** How far a link works, where that is not everywhere. */
export const rangeOf = (link: string) => rangeOfHost(new URL(link).hostname);
