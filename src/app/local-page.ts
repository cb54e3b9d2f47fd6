import { rememberedSetup, withReader } from '../client/remembered.js';
import { nickname } from '../storage/preferences.js';
import { openSave } from '../storage/save.js';
import { clock } from '../ui/clock.js';
import type { GameElement } from '../table/element/game-element.js';
import type { GamePlace, Go, Page } from './place.js';

/** Play on this device. Each set of attributes has a slot of its own, so a link resumes its match. */
export async function playHere(
  place: GamePlace,
  go: Go,
  game: Promise<GameElement>,
): Promise<Page> {
  const { info, attributes = {}, opening } = place;
  const query = new URLSearchParams(attributes).toString();
  const [element, save] = await Promise.all([
    game,
    openSave(clock, `app/${info.id}?${query}`, opening),
  ]);

  const name = nickname.read() ?? '';
  const setup = query ? undefined : (place.setup ?? rememberedSetup(element.board.game, 'here'));
  const chosen = setup?.seats && {
    plan: {
      game: element.board.game,
      settings: setup.settings,
      seats: withReader(setup.seats, name),
    },
    aids: setup.aids,
  };
  for (const [attribute, value] of Object.entries({ 'player-name': name, ...attributes })) {
    element.setAttribute(attribute, value);
  }
  element.local = { save, firstName: undefined, ...chosen };
  element.addEventListener('dicebowl-setup', () => go({ at: 'setup', info }));
  return { element };
}
