import * as v from 'valibot';

type Issue = v.BaseIssue<unknown>;

/** What is wrong with one field of an object or array. */
export interface FieldFault {
  path: string[];
  value: unknown;
  allowed: string;
}

/** The fields of the object that a schema has at `path`. */
function fieldsAt(schema: object | undefined, path: readonly string[]): string[] {
  const { entries, wrapped, options } = (schema ?? {}) as {
    entries?: Record<string, object>;
    wrapped?: object;
    options?: object[];
  };
  if (!entries)
    return (wrapped ? [wrapped] : (options ?? [])).flatMap((inner) => fieldsAt(inner, path));
  const [first, ...rest] = path;
  return first === undefined ? Object.keys(entries) : fieldsAt(entries[first], rest);
}

/** Of a union's alternatives, the one that got furthest into the value says what is wrong with it. */
function innermost(issue: Issue): { issue: Issue; path: v.IssuePathItem[] } {
  const deeper = issue.issues?.find(({ path }) => path);
  const inner = deeper ? innermost(deeper) : { issue, path: [] };
  return { issue: inner.issue, path: [...(issue.path ?? []), ...inner.path] };
}

/** The fields of `value` that do not fit. A fault with an empty path is in the value as a whole. */
export function fieldFaults(schema: v.GenericSchema, value: unknown): FieldFault[] {
  return (v.safeParse(schema, value).issues ?? []).map(innermost).map(({ issue, path: items }) => {
    const path = items.map(({ key }) => String(key));
    const unknown = issue.expected === 'never';
    return {
      path,
      value: items.length > 0 ? items.at(-1)?.value : value,
      allowed: unknown
        ? fieldsAt(schema, path.slice(0, -1)).join(', ')
        : (issue.expected ?? issue.message),
    };
  });
}
