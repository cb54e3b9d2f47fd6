import * as v from 'valibot';
import { faultInName, tidy } from '../../common/text.js';
import { hashOf } from '../../table/address.js';
import { labAddress } from './address.js';
import { definitionSchema } from './storage.js';
import { sourceOf } from './engine/definition.js';
import type { Draft } from './library.js';

/** A link ends with its version, so one that a chat app has cut short is known. */
const VERSION = '1';

const MAX_PASTE = 2_000_000;

export type HandInFault = 'empty' | 'cut-short' | 'newer' | 'too-long' | 'bad-name' | 'bad-limit';

/** One strategy that was handed in, or why it cannot be taken. */
export type HandIn = Draft | { name: string; fault: HandInFault };

export function toLink({ name, definition }: Draft, page: string): string {
  const value = definition.kind === 'code' ? definition.source : String(definition.limit);
  const query = new URLSearchParams({ name, [definition.kind]: value, v: VERSION });
  return page + hashOf(labAddress, { at: 'lab', query: query.toString() });
}

export const toText = ({ name, definition }: Draft): string =>
  `// Dicebowl strategy: ${name}\n${sourceOf(definition).trim()}\n`;

function checked(typedName: string, definition: unknown): HandIn {
  const name = tidy(typedName);
  if (faultInName(name)) return { name: name.slice(0, 30), fault: 'bad-name' };
  const reading = v.safeParse(definitionSchema, definition);
  if (!reading.success) {
    return { name, fault: reading.issues[0].type === 'max_length' ? 'too-long' : 'bad-limit' };
  }
  const { output } = reading;
  return output.kind === 'code' && !output.source.trim()
    ? { name, fault: 'empty' }
    : { name, definition: output };
}

/** What a link's query hands in, if it is that kind of link. */
export function fromQuery(text: string): HandIn | undefined {
  const query = new URLSearchParams(text);
  const kind = ['code', 'hold', 'rolls'].find((key) => query.has(key));
  if (!kind && !query.has('name')) return undefined;
  const [name, value] = [query.get('name') ?? '', query.get(kind ?? '') ?? ''];
  const version = /^\d+/.exec(query.get('v') ?? '')?.[0];
  if (version !== VERSION)
    return { name: tidy(name).slice(0, 30), fault: version ? 'newer' : 'cut-short' };
  return checked(name, { kind, source: value, limit: Number(value) });
}

const QUERY = /#\/lab\?([\w%+*.=&-]*)/g;
const HEADING = /\/\/\s*Dicebowl strategy\s*[:：](.*)/i;

/** Undoes what chat apps and word processors do to code. */
const plain = (code: string) =>
  code
    .replace(/^ *```.*$/gm, '')
    .replace(/[\u00a0\u3000]/g, ' ')
    .trim();

/**
 * Every strategy in a paste: links among other text, and code under the headings that `toText`
 * writes. A paste with neither is one strategy's code.
 */
export function fromPaste(pasted: string): HandIn[] {
  if (pasted.length > MAX_PASTE) return [{ name: '', fault: 'too-long' }];
  const lines = pasted.split(/\r\n?|\n/);
  const links: HandIn[] = [];
  const blocks = [{ name: '', code: [] as string[] }];
  for (const line of lines) {
    const queries = [...line.replaceAll('&amp;', '&').matchAll(QUERY)];
    const name = HEADING.exec(line)?.[1];
    if (queries.length > 0)
      links.push(...queries.flatMap(([, query = '']) => fromQuery(query) ?? []));
    else if (name === undefined) blocks.at(-1)?.code.push(line);
    else blocks.push({ name, code: [] });
  }
  const texts = blocks
    .slice(links.length > 0 || blocks.length > 1 ? 1 : 0)
    .map(({ name, code }) => checked(name, { kind: 'code', source: plain(code.join('\n')) }));
  return [...links, ...texts];
}
