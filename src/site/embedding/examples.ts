import { newCode } from '../../room/code.js';
import { readPageSettings, routeAttributes } from '../config.js';
import jade from './jade.css?raw';
import opponent from './opponent.js?raw';
import winners from './winners.js?raw';
import type { Messages } from './messages/index.js';

export interface Example {
  name: keyof Messages['examples'];
  /** What the page shows live, and the heart of what it gives to copy. */
  markup: string;
  code: string;
}

const site = new URL('.', location.href).href;
const SCRIPT = `<script type="module" src="${site}embed/dicebowl.js"></script>`;

const indent = (text: string) => text.trimEnd().replace(/^/gm, '  ');

/** The site's own broker and ICE servers, so that a copied example uses them too. */
const route = Object.entries(routeAttributes(readPageSettings() ?? {}))
  .map(([name, value]) => value && `\n  ${name}='${value.replace(/['&]/g, entity)}'`)
  .filter(Boolean)
  .join('');

function entity(sign: string): string {
  return `&#${sign.charCodeAt(0)};`;
}

const withScript = (name: Example['name'], markup: string, more = ''): Example => ({
  name,
  markup,
  code: `${SCRIPT}\n\n${markup}${more && `\n\n${more}`}`,
});

const iframe = `<iframe
  src="${site}#/pig?opponent=optimal&amp;goal=50"
  title="Pig" width="100%" height="560"
  allow="screen-wake-lock"
></iframe>`;

const shop = `<dicebowl-bobing id="shop"
  players='["Mei", "Sam", "Ana"]'
  settings='{
    "laps": 5,
    "pool": {
      "bangyan": 1, "tanhua": 1, "jinshi": 2,
      "juren": 3, "xiucai": 6
    },
    "prizeNames": {
      "zhuangyuan": "Teapot", "bangyan": "Cake",
      "tanhua": "Lantern", "jinshi": "Mug",
      "juren": "Tea", "xiucai": "Sticker"
    }
  }'
></dicebowl-bobing>
<ul id="winners"></ul>`;

export const examples: Example[] = [
  withScript('bobing', '<dicebowl-bobing></dicebowl-bobing>'),
  withScript('prizes', shop, `<script type="module">\n${indent(winners)}\n</script>`),
  withScript(
    'opponent',
    '<dicebowl-pig id="mine" goal="50"></dicebowl-pig>',
    `<script type="module">\n${indent(opponent)}\n</script>`,
  ),
  withScript(
    'room',
    `<dicebowl-bobing\n  room="${newCode()}" seats="10"${route}\n></dicebowl-bobing>`,
  ),
  withScript(
    'theme',
    `<dicebowl-pig id="table" class="jade"></dicebowl-pig>
<dicebowl-scoreboard for="table"></dicebowl-scoreboard>`,
    `<style>\n${indent(jade)}\n</style>`,
  ),
  { name: 'iframe', markup: iframe, code: iframe },
];
