import { listing as bobing } from './bobing/listing.js';
import type { Listing } from './game/kit.js';
import { listing as pig } from './pig/listing.js';

/** Every game that has a board, in the menu's order. */
export const listings: readonly Listing[] = [bobing, pig];

export const findListing = (id: string): Listing | undefined =>
  listings.find((listing) => listing.id === id);
