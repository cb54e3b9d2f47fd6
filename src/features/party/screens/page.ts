import { html, type TemplateResult } from 'lit';
import { FINAL, readPartyCode } from '../logic/code.js';
import type { AppServices, Page } from '../../../app/place.js';
import type { PartyPlace } from '../address.js';
import { inheriting } from './inheriting.js';
import { partyLinks } from './links.js';

/** Fetches what a party's address leads to, and answers with what opens its page. */
export async function openParty({ path }: PartyPlace, app: AppServices): Promise<() => Page> {
  const [, view = '', ...rest] = path.split('/');
  const { code, table } = readPartyCode(path) ?? {};
  if (code && view.startsWith('screen')) {
    await import('./stage/stage.js');
    return () => stagePage(code, app);
  }
  if (!code || view === 'organiser') {
    const page = (await import('./organiser/page.js')).organiserPage(code, rest, app);
    if (page) return page;
  }
  await Promise.all([import('../../../games/bobing/element.js'), import('./guest/seat.js')]);
  return () => guestPage(code ?? '', table, app);
}

function stagePage(code: string, app: AppServices): Page {
  const draw = (menu: TemplateResult) => {
    const { route, inviteUrl } = app.roomAttributes();
    const link = route && partyLinks(code, route, inviteUrl).everyone;
    return html`<dicebowl-party-stage .code=${code} .route=${route} .link=${link}
      >${menu}</dicebowl-party-stage
    >`;
  };
  return { draw };
}

function guestPage(party: string, table: number | undefined, app: AppServices): Page {
  const element = Object.assign(document.createElement('dicebowl-bobing'), {
    party,
    table: table === FINAL ? 'final' : table,
    offersTables: true,
  });
  element.addEventListener('dicebowl-table', (event) => {
    const { detail } = event as CustomEvent<number | null>;
    event.preventDefault();
    app.go({ at: 'party', path: detail ? `${party}/${detail}` : party });
  });
  return inheriting(element, app);
}
