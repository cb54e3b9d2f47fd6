import { SIGN } from '../../room/code.js';
import { wordIn, type AddressFormat } from '../../table/address.js';

export interface PartyPlace {
  at: 'party';
  /** The rest of its address: the code, and then a table or a view. Empty before a party is made. */
  path: string;
}

declare module '../../app/place.js' {
  interface Places {
    party: PartyPlace;
  }
}

export const partyAddress: AddressFormat<PartyPlace> = {
  read: ({ parts: [first, ...rest] }) =>
    wordIn(first) === 'party' ? { at: 'party', path: rest.join('/') } : undefined,
  write: ({ path }) => ({ parts: ['party', path] }),
};

/** A party's code is one that Dicebowl made, so a typed one that only looks like it is a room's. */
const PARTY = new RegExp(
  `(?:^|[^\\w-])(P(-${SIGN}{4}){3}(-(\\d+|FINAL))?(?![\\w-])(/[\\w/%-]*)?)`,
  'i',
);

/** Where a party's code or link leads, or the code of one of its tables' rooms. */
export function partyIn(text: string): PartyPlace | undefined {
  const path = PARTY.exec(text)?.[1];
  return path ? { at: 'party', path } : undefined;
}
