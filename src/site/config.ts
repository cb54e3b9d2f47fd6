import { isThisComputer } from '../net/route.js';
import { INVITATION_HASH } from '../table/room/addresses.js';
import { SETTINGS_TAG, type PageSettings } from './settings.js';

const ROUTE_ATTRIBUTES = ['broker', 'ice-servers', 'ice-servers-url'];

type Attributes = Record<string, string | null | undefined>;

const absolute = (url?: string) => url && new URL(url, location.href).href;

/** The settings written into this page. The embed folder's join page has none. */
export function readPageSettings(): PageSettings | undefined {
  const json = document.querySelector<HTMLMetaElement>(`meta[name=${SETTINGS_TAG}]`)?.content;
  return json ? (JSON.parse(json) as PageSettings) : undefined;
}

/** The attributes that give an element the site's own way to other players. */
export const routeAttributes = (settings: PageSettings): Attributes => ({
  broker: absolute(settings.broker),
  'ice-servers': settings.iceServers && JSON.stringify(settings.iceServers),
  'ice-servers-url': absolute(settings.iceServersUrl),
});

function siteAttributes(settings: PageSettings): Attributes {
  const lan = isThisComputer(location.hostname) ? settings.lan : undefined;
  const site = lan ?? location.origin + location.pathname;
  return { ...routeAttributes(settings), 'invite-url': site + INVITATION_HASH };
}

/** The join page serves any embed, so its link says which broker that embed uses. */
function linkAttributes(): Attributes {
  const query = new URLSearchParams(location.search);
  return Object.fromEntries(ROUTE_ATTRIBUTES.map((name) => [name, query.get(name)]));
}

function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (!value) element.removeAttribute(name);
    else if (value !== element.getAttribute(name)) element.setAttribute(name, value);
  }
}

/** Tells the app its broker, its ICE servers and where its invitations lead. */
export function configure(app: HTMLElement): void {
  const settings = readPageSettings();
  setAttributes(app, settings ? siteAttributes(settings) : linkAttributes());
  if (!settings?.refresh || !isKept()) return;
  fetch(settings.refresh)
    .then((response) => response.json())
    .then((fresh: PageSettings) => setAttributes(app, siteAttributes(fresh)))
    // Offline: the kept settings are all there is, and no room will open anyway.
    .catch(() => undefined);
}

function isKept(): boolean {
  const [visit] = performance.getEntriesByType('navigation');
  return visit instanceof PerformanceNavigationTiming && visit.workerStart > 0;
}
