import * as v from 'valibot';

/** Undefined where the text is not JSON of that shape. */
export function fromJson<Value>(
  schema: v.GenericSchema<unknown, Value>,
  text = '',
): Value | undefined {
  const reading = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return reading.success ? reading.output : undefined;
}
