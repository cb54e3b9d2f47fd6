import * as v from 'valibot';
import { rememberedSetup } from '../../client/remembered.js';
import { canSeat, takesComputers, type Game } from '../../match/game.js';
import { word } from '../../match/entries.js';
import { Cell } from '../../storage/cell.js';

/** A set-up as typed so far, so its names are not yet checked. */
const draftSchema = v.object({
  settings: v.unknown(),
  aids: v.array(word),
  seats: v.array(v.object({ name: v.string(), level: v.optional(word) })),
});
export type Draft = v.InferOutput<typeof draftSchema>;

const cell = ({ id }: Game) => new Cell(`setup:${id}:draft`, draftSchema);

/** Where a draft cannot be saved, it lasts as long as the page. */
const unsaved = new Map<Game, Draft | undefined>();

export const usualDraft = ({ seats, defaultLevel }: Game): Draft => ({
  settings: {},
  aids: [],
  seats: Array.from({ length: seats.local }, (_, seat) => ({
    name: '',
    level: seat === 0 ? undefined : defaultLevel,
  })),
});

/** With real dice every seat is a person's. */
export const seatsOf = (game: Game, { settings, seats }: Draft): Draft['seats'] =>
  takesComputers(game, settings) ? seats : seats.map(({ name }) => ({ name }));

/** What the reader left in the form, or else what they last started. */
export function readDraft(game: Game): Draft {
  const left = unsaved.get(game) ?? cell(game).read();
  if (left && canSeat(game, left.seats) && v.is(game.settings, left.settings)) return left;
  return { ...usualDraft(game), ...rememberedSetup(game, 'here') };
}

export function writeDraft(game: Game, draft: Draft | undefined): void {
  unsaved.set(game, cell(game).write(draft) && draft);
}
