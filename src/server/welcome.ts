import { renderUnicodeCompact } from 'uqr';
import type { PageSettings } from '../site/settings.js';

/** White on black whatever the terminal's theme: not every camera reads an inverted code. */
const inColour = (line: string) => `\x1b[97;40m${line}\x1b[0m`;

/** Markup that gives another page the same ways to other players as the site's own pages have. */
function snippet(site: string, { broker, iceServers, iceServersUrl }: PageSettings): string[] {
  const link = (name: string, url?: string) => url && `${name}="${new URL(url, site).href}"`;
  // A credential may hold any character.
  const servers = JSON.stringify(iceServers ?? []).replace(
    /[&']/g,
    (sign) => `&#${sign.charCodeAt(0)};`,
  );
  const attributes = [
    link('broker', broker),
    servers !== '[]' && `ice-servers='${servers}'`,
    link('ice-servers-url', iceServersUrl),
  ];
  return [
    `  <script type="module" src="${site}embed/dicebowl.js"></script>`,
    `  <dicebowl-app ${attributes.filter(Boolean).join(' ')}></dicebowl-app>`,
  ];
}

/** What the command prints once it listens. */
export function welcome(
  { local, network, published }: { local?: string; network: string[]; published?: string },
  settingsAt: (site: string) => PageSettings,
  colour: boolean,
): string {
  const [lan] = network;
  const row = (label: string, url?: string) => (url ? [`  ${label.padEnd(18)}${url}`] : []);
  const invitation = lan
    ? [
        'Scan this with a phone on the same network:',
        '',
        ...renderUnicodeCompact(lan, { border: 2 })
          .split('\n')
          .map((line) => `  ${colour ? inColour(line) : line}`),
      ]
    : ['Other devices can reach it only through a proxy: it is on no network, or --host says so.'];
  const site = published ?? lan ?? local;
  return [
    'Dicebowl is ready.',
    '',
    ...row('On this computer', local),
    ...network.flatMap((url) => row('On this network', url)),
    ...row('Published at', published),
    '',
    ...invitation,
    '',
    ...(site
      ? ['To put a table in a page of your own:', '', ...snippet(site, settingsAt(site)), '']
      : []),
    'Press Ctrl+C to stop.',
  ].join('\n');
}
