import * as v from 'valibot';
import { Emitter } from '../../../common/emitter.js';
import { randomHex } from '../../../common/hash.js';
import { line, MAX_NAME, MAX_TITLE } from '../../../common/text.js';
import { settingsSchema } from '../../../games/greedy-pig/rules/settings.js';
import { count, hex, word } from '../../../match/entries.js';
import { Cell, type StorageFault } from '../../../storage/cell.js';

/** What the lab keeps on a device with no classes is kept under this id, which the first class takes. */
export const FIRST_CLASS = 'first';
export const classId = v.union([v.literal(FIRST_CLASS), hex(12)]);

const classSchema = v.object({
  id: classId,
  /** Every name that it has had, the present one last. Its games are known by their titles. */
  names: v.pipe(v.array(v.object({ name: line(MAX_TITLE), from: count })), v.minLength(1)),
  pupils: v.array(line(MAX_NAME)),
  /** How it plays Greedy Pig. */
  settings: settingsSchema,
  aids: v.array(word),
  /** Games with no title that began before this time are its own too. */
  adoptedAt: v.optional(count),
});
export type Class = v.InferOutput<typeof classSchema>;

export const nameOf = ({ names }: Class): string => names.at(-1)?.name ?? '';

const classCell = (id: string) => new Cell(`class:${id}`, classSchema);
/** It stays when its class is deleted, and so tells that this device has had classes. */
const chosenCell = new Cell('chosen-class', classId);

/** A teacher's classes, and the one that is chosen. A change that cannot be saved is not made. */
class Classes {
  readonly changed = new Emitter();
  /** Why the last change was not made. */
  fault?: StorageFault;
  /** This tab's choice, which another tab's does not move. */
  #chosen?: string;

  /** In the order of their names. */
  get all(): Class[] {
    return Cell.under('class:', classSchema)
      .flatMap((cell) => cell.read() ?? [])
      .sort((a, b) => nameOf(a).localeCompare(nameOf(b), undefined, { numeric: true }));
  }

  get current(): Class | undefined {
    const { all } = this;
    const chosen = this.#chosen ?? chosenCell.read();
    return all.find(({ id }) => id === chosen) ?? all[0];
  }

  get currentId(): string {
    return this.current?.id ?? FIRST_CLASS;
  }

  get everUsed(): boolean {
    return chosenCell.read() !== undefined;
  }

  choose(id: string): void {
    chosenCell.write((this.#chosen = id));
    this.changed.emit();
  }

  add(name: string, start: Partial<Pick<Class, 'pupils' | 'settings' | 'adoptedAt'>> = {}): void {
    const id = this.all.length === 0 ? FIRST_CLASS : randomHex(12);
    this.put({
      id,
      names: [{ name, from: Date.now() }],
      pupils: [],
      settings: {},
      aids: [],
      ...start,
    });
    if (!this.fault) this.choose(id);
  }

  rename(group: Class, name: string): void {
    this.put({ ...group, names: [...group.names, { name, from: Date.now() }] });
  }

  put(group: Class): void {
    this.fault = classCell(group.id).write(group);
    this.changed.emit();
  }

  remove(id: string): void {
    classCell(id).clear();
    this.changed.emit();
  }
}

export const classes = new Classes();
