import { appMessages } from '../../app/messages/index.js';
import type { Feature } from '../../app/place.js';
import type { Language } from '../../common/language.js';
import { partyAddress, partyIn, type PartyPlace } from './address.js';

const label = (language: Language) => appMessages.in(language).party;

export const party: Feature<PartyPlace> = {
  entry: { label, place: { at: 'party', path: '' } },
  route: {
    ...partyAddress,
    at: 'party',
    linked: true,
    title: (_, language) => label(language),
    scheme: ({ path }) => (path.includes('/screen') ? 'dark' : undefined),
    load: async (place, app) => (await import('./screens/page.js')).openParty(place, app),
  },
  placeOfCode: partyIn,
  placeOfMatch: ({ slot, winners }) =>
    slot.startsWith('party/') && !winners ? partyIn(slot) : undefined,
  // A champion comes back to the final by way of their table.
  hidesRoom: (code) => partyIn(code)?.path.endsWith('FINAL') ?? false,
};
