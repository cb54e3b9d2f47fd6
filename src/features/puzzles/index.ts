import { html } from 'lit';
import { appMessages } from '../../app/messages/index.js';
import { sheetPage, type Feature, type Places } from '../../app/place.js';
import { hashOf, namedAddress } from '../../table/address.js';
import { puzzleAnswers } from './storage.js';
import { dayOf, isDone } from './streak.js';

declare module '../../app/place.js' {
  interface Places {
    puzzles: { at: 'puzzles' };
  }
}

const address = namedAddress('puzzles');

/** An app in another's page has no address for them. */
const link = () =>
  import.meta.env.VITE_EMBEDDED
    ? undefined
    : new URL(hashOf(address, { at: 'puzzles' }), location.href).href;

export const puzzles: Feature<Places['puzzles']> = {
  entry: {
    label: (language) => appMessages.in(language).puzzles,
    place: { at: 'puzzles' },
    isDone: () => isDone(dayOf(new Date()), puzzleAnswers.read() ?? {}),
  },
  route: {
    ...address,
    at: 'puzzles',
    overMenu: true,
    async load(_, app) {
      await import('./puzzles.js');
      return sheetPage(
        app,
        (close) => html`<dicebowl-puzzles .link=${link()} @close=${close}></dicebowl-puzzles>`,
      );
    },
  },
};
