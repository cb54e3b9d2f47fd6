/** What follows the `#` of one of Dicebowl's addresses: `#/room/ABCD/screen?lang=en`. */
export interface Address {
  /** The parts between the slashes, still escaped. */
  parts: readonly string[];
  query: URLSearchParams;
}

/** How one kind of place is read from an address and written as one. The app's router lists them all. */
export interface AddressFormat<Place> {
  /** Undefined where the address is of another kind. */
  read(address: Address): Place | undefined;
  write(place: Place): Partial<Address>;
}

export const parseAddress = (hash: string): Address => ({
  parts: hash.replace(/^#\/?|\?.*/g, '').split('/'),
  // A chat app may add a query of its own to ours.
  query: new URLSearchParams(/\?(.*)/.exec(hash)?.[1]?.replaceAll('?', '&')),
});

/** The address of a place, from its `#` on. */
export function hashOf<Place>(format: AddressFormat<Place>, place: Place): string {
  const { parts = [], query } = format.write(place);
  const search = query?.toString();
  return `#/${parts.join('/')}${search ? `?${search}` : ''}`;
}

/** A part of an address, without what a sentence or a chat app added to it. */
export const wordIn = (part = ''): string => /^[\w-]*/.exec(part)?.[0] ?? '';

/** The address of a place that is only a name. */
export const namedAddress = <At extends string>(at: At): AddressFormat<{ at: At }> => ({
  read: ({ parts }) => (wordIn(parts[0]) === at ? { at } : undefined),
  write: () => ({ parts: [at] }),
});
