import { copyOf, PartyStore } from '../../client/organising.js';
import { partyCode } from '../../logic/secret.js';
import { readSetup } from '../../logic/setup-text.js';
import { decode, linkCode } from '../../../../room/code.js';
import { organisedCell } from '../../storage.js';
import type { AppServices, Page } from '../../../../app/place.js';
import { browser } from '../../../../table/element/browser.js';
import { inheriting } from '../inheriting.js';
import '../../element.js';
import './runner.js';

/**
 * What opens the organiser's page, where the link or this device has the party's secret. Once that is
 * saved it leaves the address, which people copy and project: to anyone else that is a guest's link.
 */
export function organiserPage(
  code: string | undefined,
  [linked = '', setup = '']: readonly string[],
  app: AppServices,
): (() => Page) | undefined {
  const given = [decode(linked)].find((secret) => partyCode(secret) === code);
  const secret = given ?? (code && organisedCell(code).read()?.secret);
  if (code && !secret) return undefined;
  const go = (secret: string, rest = '') =>
    app.go({ at: 'party', path: `${partyCode(secret)}/organiser${rest}` });
  return () => {
    const linkedParty = readSetup(setup);
    const copy = given && (linkedParty ?? !setup) ? copyOf(given, linkedParty) : undefined;
    if (given && copy && !new PartyStore(browser, given, copy.linked).keep(copy)) {
      go(given);
      return {};
    }
    const element = Object.assign(document.createElement('dicebowl-party'), {
      secret,
      linkedSetup: setup,
    });
    element.addEventListener('dicebowl-secret', (event) => {
      const { detail } = event as CustomEvent<string>;
      event.preventDefault();
      if (detail) go(detail, `/${linkCode(detail)}`);
      else app.go({ at: 'party', path: '' });
    });
    // The app's `dicebowl-change` is a game's.
    element.addEventListener('dicebowl-change', (event) => event.stopPropagation());
    return inheriting(element, app);
  };
}
