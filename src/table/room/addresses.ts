import { linkCode, readLinkedCode } from '../../room/code.js';
import type { Occasion } from '../../room/evening.js';
import { hashOf, namedAddress, wordIn, type AddressFormat } from '../address.js';
import { readOccasion, writeOccasion } from './invitation/occasion.js';

export interface RoomAddress {
  at: 'room';
  code: string;
  screen?: boolean;
  /** What lets the link's holder in without asking. */
  pass?: string;
  occasion?: Occasion;
}

const PASS = /^[0-9a-f]{20}/;

/** `#/room/CODE`, then `/screen` for a big screen, then `/PASS`, then `?invite=`. The code is yet to be checked. */
export const roomAddress: AddressFormat<RoomAddress> = {
  read({ parts: [first, code = '', ...rest], query }) {
    if (wordIn(first) !== 'room') return undefined;
    const screen = wordIn(rest[0]) === 'screen';
    const pass = PASS.exec(rest[screen ? 1 : 0] ?? '')?.[0];
    const occasion = readOccasion(wordIn(query.get('invite') ?? ''));
    return {
      at: 'room',
      code: readLinkedCode(code),
      screen,
      ...(pass && { pass }),
      ...(occasion && { occasion }),
    };
  },
  write: ({ code, screen, pass, occasion }) => ({
    parts: ['room', linkCode(code), ...(screen ? ['screen'] : []), ...(pass ? [pass] : [])],
    query: occasion && new URLSearchParams({ invite: writeOccasion(occasion) }),
  }),
};

export const checkAddress = namedAddress('check');

/** How an `invite-url` ends where it leads to a page that has the app's routes. */
export const INVITATION_HASH = `${hashOf(roomAddress, { at: 'room', code: '' })}{code}`;
