import * as v from 'valibot';
import { rememberedSetup } from '../../client/remembered.js';
import { faultInName, tidy } from '../../common/text.js';
import { canSeat, takesComputers, type GameOutline } from '../../match/game.js';
import { word } from '../../match/entries.js';
import { Cell } from '../../storage/cell.js';

/** A set-up as typed so far, so its names are not yet checked. */
const draftSchema = v.object({
  settings: v.unknown(),
  aids: v.array(word),
  seats: v.array(v.object({ name: v.string(), level: v.optional(word) })),
});
export type Draft = v.InferOutput<typeof draftSchema>;

/** A real bowl has a set-up of its own, so that one evening with it leaves Play here as it was. */
const nameOf = ({ id }: GameOutline, real: boolean) => `setup:${id}:${real ? 'real' : 'draft'}`;

/** Where a draft cannot be saved, it lasts as long as the page. */
const unsaved = new Map<string, Draft | undefined>();

const stored = (name: string) => unsaved.get(name) ?? new Cell(name, draftSchema).read();

export const hasRealDice = (game: GameOutline, settings: unknown): boolean =>
  game.hasRealDice?.(game.settle(settings, { seats: game.seats.min, computers: 0 })) ?? false;

export const usualDraft = ({ seats, defaultLevel }: GameOutline): Draft => ({
  settings: {},
  aids: [],
  seats: Array.from({ length: seats.local }, (_, seat) => ({
    name: '',
    level: seat === 0 ? undefined : defaultLevel,
  })),
});

/** With real dice every seat is a person's. */
export const seatsOf = (game: GameOutline, { settings, seats }: Draft): Draft['seats'] =>
  takesComputers(game, settings) ? seats : seats.map(({ name }) => ({ name }));

/** What the reader left in the form, started or not. A real bowl's begins as a copy of the other. */
export function readDraft(game: GameOutline, real = false): Draft {
  // Earlier releases had one draft for both kinds of dice, and kept a started set-up apart.
  const started = rememberedSetup(game, 'here');
  const drafts = [
    stored(nameOf(game, true)),
    stored(nameOf(game, false)),
    started && { ...usualDraft(game), ...started },
  ];
  const fits = (draft?: Draft) =>
    draft &&
    draft.seats.length >= game.seats.min &&
    canSeat(game, draft.seats) &&
    v.is(game.settings, draft.settings) &&
    hasRealDice(game, draft.settings) === real;
  return drafts.find(fits) ?? (real ? readDraft(game) : usualDraft(game));
}

export function writeDraft(game: GameOutline, draft: Draft): void {
  const name = nameOf(game, hasRealDice(game, draft.settings));
  unsaved.set(name, new Cell(name, draftSchema).write(draft) && draft);
}

/** A draft as it can be started. A name that is refused is left out. */
export const setupOf = (game: GameOutline, draft: Draft): Draft => ({
  ...draft,
  seats: seatsOf(game, draft).map(({ name, level }) => ({
    name: faultInName(name) ? '' : tidy(name),
    level,
  })),
});
