import { randomHex } from '../../common/hash.js';
import { Emitter } from '../../common/emitter.js';
import type { StorageFault } from '../../storage/cell.js';
import { classes } from '../class/store/classes.js';
import {
  savedStrategies,
  strategyCell,
  type Draft,
  type SavedStrategy,
} from '../class/store/strategies.js';
import { labSettings, type LabSettings } from './storage.js';

/** For each class. */
export const MAX_STRATEGIES = 200;

const USUAL: LabSettings = { games: 1000, seed: '1', leftOut: [] };

/** The reader's strategies and settings. What cannot be saved lasts as long as the page. */
class Library {
  readonly changed = new Emitter();
  /** Why the last change was not saved. */
  fault?: StorageFault;
  readonly #unsaved = new Map<string, SavedStrategy>();
  #unsavedSettings?: LabSettings;

  /** Those of the class that is chosen. */
  get strategies(): SavedStrategy[] {
    const { currentId } = classes;
    return this.all.filter(({ classId }) => classId === currentId);
  }

  /** Those of every class, oldest first. */
  get all(): SavedStrategy[] {
    const saved = savedStrategies();
    return [...saved.filter(({ id }) => !this.#unsaved.has(id)), ...this.#unsaved.values()].sort(
      (a, b) => a.addedAt - b.addedAt,
    );
  }

  get settings(): LabSettings {
    return this.#unsavedSettings ?? labSettings.read() ?? USUAL;
  }

  add(draft: Draft): SavedStrategy {
    const addedAt = Math.max(Date.now(), (this.strategies.at(-1)?.addedAt ?? 0) + 1);
    const strategy = { ...draft, id: randomHex(12), classId: classes.currentId, addedAt };
    this.put(strategy);
    return strategy;
  }

  put(strategy: SavedStrategy): void {
    this.fault = strategyCell(strategy.id).write(strategy);
    if (this.fault) this.#unsaved.set(strategy.id, strategy);
    else this.#unsaved.delete(strategy.id);
    this.changed.emit();
  }

  remove(id: string): void {
    strategyCell(id).clear();
    this.#unsaved.delete(id);
    this.configure({ leftOut: this.settings.leftOut.filter((other) => other !== id) });
  }

  configure(change: Partial<LabSettings>): void {
    const settings = { ...this.settings, ...change };
    this.#unsavedSettings = labSettings.write(settings) && settings;
    this.changed.emit();
  }
}

export const library = new Library();
