import { html } from 'lit';
import { appMessages } from '../../app/messages/index.js';
import { sheetPage, type Feature, type Places } from '../../app/place.js';
import { namedAddress } from '../../table/address.js';

declare module '../../app/place.js' {
  interface Places {
    puzzles: { at: 'puzzles' };
  }
}

export const puzzles: Feature<Places['puzzles']> = {
  entry: { label: (language) => appMessages.in(language).puzzles, place: { at: 'puzzles' } },
  route: {
    ...namedAddress('puzzles'),
    at: 'puzzles',
    overMenu: true,
    async load(_, app) {
      await import('./puzzles.js');
      return sheetPage(app, (close) => html`<dicebowl-puzzles @close=${close}></dicebowl-puzzles>`);
    },
  },
};
