import type { Opening } from '../../storage/save.js';
import { wordIn, type AddressFormat } from '../../table/address.js';

export interface LabPlace {
  at: 'lab';
  /** A strategy that is handed in, `play=ID` for a match against a saved one, or `ranking=ID` for kept results. */
  query?: string;
  opening?: Opening;
}

declare module '../../app/place.js' {
  interface Places {
    lab: LabPlace;
  }
}

export const labAddress: AddressFormat<LabPlace> = {
  read: ({ parts, query }) =>
    wordIn(parts[0]) === 'lab' ? { at: 'lab', query: query.toString() } : undefined,
  write: ({ query }) => ({ parts: ['lab'], query: new URLSearchParams(query) }),
};
