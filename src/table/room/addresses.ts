import { linkCode, readLinkedCode } from '../../room/code.js';
import { hashOf, namedAddress, wordIn, type AddressFormat } from '../address.js';

export interface RoomAddress {
  at: 'room';
  code: string;
  screen?: boolean;
  /** What lets the link's holder in without asking. */
  pass?: string;
}

const PASS = /^[0-9a-f]{20}/;

/** `#/room/CODE`, then `/screen` for a big screen, then `/PASS`. The code is yet to be checked. */
export const roomAddress: AddressFormat<RoomAddress> = {
  read({ parts: [first, code = '', ...rest] }) {
    if (wordIn(first) !== 'room') return undefined;
    const screen = wordIn(rest[0]) === 'screen';
    const pass = PASS.exec(rest[screen ? 1 : 0] ?? '')?.[0];
    return { at: 'room', code: readLinkedCode(code), screen, ...(pass && { pass }) };
  },
  write: ({ code, screen, pass }) => ({
    parts: ['room', linkCode(code), ...(screen ? ['screen'] : []), ...(pass ? [pass] : [])],
  }),
};

export const checkAddress = namedAddress('check');

/** How an `invite-url` ends where it leads to a page that has the app's routes. */
export const INVITATION_HASH = `${hashOf(roomAddress, { at: 'room', code: '' })}{code}`;
