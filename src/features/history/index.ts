import { html } from 'lit';
import { appMessages } from '../../app/messages/index.js';
import { sheetPage, type Feature, type Places } from '../../app/place.js';
import { namedAddress } from '../../table/address.js';

declare module '../../app/place.js' {
  interface Places {
    kept: { at: 'kept' };
  }
}

export const history: Feature<Places['kept']> = {
  entry: { label: (language) => appMessages.in(language).kept, place: { at: 'kept' } },
  route: {
    ...namedAddress('kept'),
    at: 'kept',
    overMenu: true,
    async load(_, app) {
      await import('./kept.js');
      return sheetPage(
        app,
        (close) => html`<dicebowl-kept .app=${app} @close=${close}></dicebowl-kept>`,
      );
    },
  },
};
