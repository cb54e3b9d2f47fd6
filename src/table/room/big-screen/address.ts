import { parseAddress } from '../../address.js';
import { roomAddress } from '../addresses.js';

/**
 * What to type to reach the page that asks for a room's code. There is none where the invitation
 * leads to another's page, or carries settings that the room cannot be found without.
 */
export function siteAddress(invitation: string): string | undefined {
  const { host, pathname, search, hash } = new URL(invitation);
  if (search || !roomAddress.read(parseAddress(hash))) return undefined;
  return host + pathname.replace(/\/(index\.html)?$/, '');
}
