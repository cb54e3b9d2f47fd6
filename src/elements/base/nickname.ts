import { preferences } from '../../storage/preferences.js';

let unsaved: string | undefined;

/** The remembered nickname. Where it cannot be saved, it lasts as long as the page. */
export const nickname = {
  read: (): string | undefined => unsaved ?? preferences.name.read(),
  write(name: string | undefined): void {
    unsaved = preferences.name.write(name) && name;
  },
};
