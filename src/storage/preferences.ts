import * as v from 'valibot';
import { LANGUAGES } from '../common/language.js';
import { line, MAX_NAME } from '../common/text.js';
import { word } from '../match/entries.js';
import { Cell } from './cell.js';

const setupSchema = v.object({
  /** The game's own schema checks these when they are used. */
  settings: v.unknown(),
  aids: v.array(word),
  /** For play on this device. A seat with no level is a person's. */
  seats: v.optional(v.array(v.object({ name: line(MAX_NAME), level: v.optional(word) }))),
  /** For a room. */
  capacity: v.optional(v.number()),
});
export type SavedSetup = v.InferOutput<typeof setupSchema>;

/** A cell each, so that two tabs, or one damaged value, leave the others alone. */
export const savedPreferences = {
  name: new Cell('name', line(MAX_NAME)),
  /** The last nickname that was ours, and not typed. */
  suggested: new Cell('suggested', v.string()),
  lang: new Cell('lang', v.picklist(LANGUAGES)),
  muted: new Cell('muted', v.boolean()),
  large: new Cell('large', v.boolean()),
  spoken: new Cell('spoken', v.boolean()),
  shake: new Cell('shake', v.boolean()),
  ordinals: new Cell('ordinals', v.boolean()),
  pace: new Cell('pace', v.picklist(['normal', 'fast', 'instant'])),
  scheme: new Cell('scheme', v.picklist(['light', 'dark'])),
  setup: (game: string, where: 'here' | 'room') => new Cell(`setup:${game}:${where}`, setupSchema),
};

let unsaved: string | undefined;

/** The remembered nickname. Where it cannot be saved, it lasts as long as the page. */
export const nickname = {
  read: (): string | undefined => unsaved ?? savedPreferences.name.read(),
  write(name: string | undefined): void {
    unsaved = savedPreferences.name.write(name) && name;
  },
};
