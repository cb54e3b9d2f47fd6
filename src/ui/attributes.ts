import * as v from 'valibot';
import { fieldFaults, type FieldFault } from './field-faults.js';

/** An attribute whose value cannot be used. `allowed` shows what can, in no language's words. */
export interface Fault {
  name: string;
  value: string;
  allowed: string;
}

const MAX_QUOTED = 40;

/** Reads attributes against their schemas. One that is unset, or bad, reads as undefined. */
export class Attributes {
  readonly faults: Fault[] = [];

  read<Value>(
    name: string,
    value: unknown,
    schema: v.GenericSchema<unknown, Value>,
    allowed: string,
  ): Value | undefined {
    if (isUnset(value)) return undefined;
    const reading = v.safeParse(schema, value);
    if (reading.success) return reading.output;
    this.faults.push({ name, value: quote(value), allowed });
    return undefined;
  }

  oneOf<const Value extends string>(name: string, value: unknown, options: readonly Value[]) {
    return this.read<Value>(name, value, v.picklist(options), options.join(', '));
  }

  integer(name: string, value: unknown, min: number, max: number): number | undefined {
    const schema = v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
    return this.read(
      name,
      typeof value === 'string' ? numeric(value) : value,
      schema,
      `${min}–${max}`,
    );
  }

  /** Reads an object, or its JSON. */
  object(name: string, given: unknown): Record<string, unknown> {
    return this.read(name, fromJson(given), plainObject, '{…}') ?? {};
  }

  /** Checks an object whose fields are all optional. A bad field is named and left out. */
  fields(name: string, value: Record<string, unknown>, schema: v.GenericSchema) {
    let kept = value;
    // A schema stops at the first field that it does not know.
    for (let faults; (faults = fieldFaults(schema, kept)).length > 0;) {
      this.#note(name, faults);
      const bad = faults.map(({ path }) => path[0]);
      if (!bad.every((key) => key !== undefined && key in kept)) return {};
      kept = without(kept, bad);
    }
    return kept;
  }

  /** Reads an array, or its JSON. A bad item is named, and spoils the whole. */
  list<Item>(name: string, given: unknown, item: v.GenericSchema<unknown, Item>, max: number) {
    const array = v.pipe(v.array(v.unknown()), v.maxLength(max));
    const value = this.read(name, fromJson(given), array, `[…] ≤ ${max}`) ?? [];
    const faults = fieldFaults(v.array(item), value);
    this.#note(name, faults);
    return faults.length > 0 ? [] : v.parse(v.array(item), value);
  }

  #note(name: string, faults: readonly FieldFault[]): void {
    for (const { path, value, allowed } of faults)
      this.faults.push({ name: [name, ...path].join('.'), value: quote(value), allowed });
  }
}

const isUnset = (value: unknown) => value === undefined || value === null || value === '';

const plainObject = v.custom<Record<string, unknown>>(
  (value) => typeof value === 'object' && !Array.isArray(value),
);

export const without = (object: Record<string, unknown>, keys: readonly unknown[]) =>
  Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));

/** A framework may set a property to the text of its attribute. */
const fromJson = (value: unknown) => (typeof value === 'string' ? asJson(value) : value);

function quote(value: unknown): string {
  const text = value && typeof value === 'object' ? JSON.stringify(value) : String(value);
  return text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;
}

const numeric = (text: string) => (/^\s*-?\d+(\.\d+)?\s*$/.test(text) ? Number(text) : text);

/** For `@property({ converter: asNumber })`. Other text is kept, so that an error can quote it. */
export const asNumber = (text: string | null) => (text === null ? undefined : numeric(text));

export function asJson(text: string | null): unknown {
  try {
    return text === null ? undefined : JSON.parse(text);
  } catch {
    return text;
  }
}
