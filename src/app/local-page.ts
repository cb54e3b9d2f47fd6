import { withReader } from '../client/remembered.js';
import { nickname } from '../storage/preferences.js';
import { openSave } from '../storage/save.js';
import { clock } from '../ui/clock.js';
import type { GameElement } from '../table/element/game-element.js';
import type { GamePlace, Go, Page } from './place.js';
import { readDraft, setupOf, writeDraft, type Draft } from './setup/draft.js';

/** Play on this device. Each set of attributes has a slot of its own, so a link resumes its match. */
export async function playHere(
  place: GamePlace,
  go: Go,
  game: Promise<GameElement>,
): Promise<Page> {
  const { info, attributes = {}, opening, title } = place;
  const query = new URLSearchParams(attributes).toString();
  const [element, save] = await Promise.all([
    game,
    openSave(clock, `app/${info.id}?${query}`, opening),
  ]);

  const name = nickname.read() ?? '';
  const rules = element.board.game;
  const setup = query ? undefined : setupOf(rules, place.setup ?? readDraft(rules));
  const chosen = setup && {
    plan: { game: rules, settings: setup.settings, seats: withReader(setup.seats, name), title },
    aids: setup.aids,
  };
  for (const [attribute, value] of Object.entries({ 'player-name': name, ...attributes })) {
    element.setAttribute(attribute, value);
  }
  element.local = { save, firstName: undefined, ...chosen };
  element.addEventListener('dicebowl-setup', () => {
    const settings = element.props?.realDice ? { dice: 'real' } : undefined;
    go({ at: 'setup', info, settings });
  });
  element.playAgainst = (level) => go(atLevel(place, element, level));
  return { element, close: (away) => away && save.dismiss() };
}

/** The match at that element over again, against computers of another level. Play here follows suit. */
function atLevel(place: GamePlace, { board, props }: GameElement, level: string): GamePlace {
  const { attributes = {} } = place;
  if (!props || Object.keys(attributes).length > 0)
    return { ...place, attributes: { ...attributes, opponent: level }, opening: 'new' };
  const raised = (seats: Draft['seats']) =>
    seats.map((seat) => ({ name: seat.name, level: seat.level && level }));
  const usual = readDraft(board.game);
  writeDraft(board.game, { ...usual, seats: raised(usual.seats) });
  const setup = { settings: props.rules, aids: [...props.aids], seats: raised(props.header.seats) };
  return { ...place, setup, opening: 'new' };
}
