import { openSave } from '../../storage/save.js';
import { clock } from '../base/clock.js';
import { createGame } from './create-game.js';
import { nickname } from '../base/nickname.js';
import type { GamePlace, Shell, Venue } from './place.js';
import { rememberedSetup, withReader } from '../game/remembered.js';

/** Play on this device. Each set of attributes has a slot of its own, so a link resumes its match. */
export async function playHere(place: GamePlace, shell: Shell): Promise<Venue> {
  const { listing, attributes = {}, opening } = place;
  const query = new URLSearchParams(attributes).toString();
  const [element, save] = await Promise.all([
    createGame(listing),
    openSave(clock, `app/${listing.id}?${query}`, opening),
  ]);

  const { game } = element.board.kit;
  const name = nickname.read() ?? '';
  const setup = query ? undefined : (place.setup ?? rememberedSetup(game, 'here'));
  if (setup?.seats) {
    element.plan = { game, settings: setup.settings, seats: withReader(setup.seats, name) };
    element.aids = setup.aids;
  }
  for (const [attribute, value] of Object.entries({ 'player-name': name, ...attributes })) {
    element.setAttribute(attribute, value);
  }
  element.save = save;
  element.offerSetup = true;
  element.addEventListener('dicebowl-setup', () => shell.go({ at: 'setup', listing }));
  return { element, close: () => void save.close() };
}
