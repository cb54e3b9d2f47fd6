import * as v from 'valibot';
import { shorten } from '../../common/text.js';
import { hashOf } from '../../table/address.js';
import { labAddress } from './address.js';
import { queriesIn, takeApart } from './pasted.js';
import { definitionSchema, MAX_STRATEGY_NAME, type Draft } from '../class/store/strategies.js';

/** A link ends with its version, so one that a chat app has cut short is known. */
const VERSION = '1';

const MAX_PASTE = 2_000_000;
const MAX_HAND_INS = 1000;

export type HandInFault =
  'empty' | 'cut-short' | 'newer' | 'too-long' | 'too-many' | 'other-link' | 'bad-limit';

/** One strategy that was handed in, or why it cannot be taken. */
export type HandIn = Draft | { name: string; fault: HandInFault };

export function toLink({ name, definition }: Draft, page: string): string {
  const value = definition.kind === 'code' ? definition.source : String(definition.limit);
  const query = new URLSearchParams({ name, [definition.kind]: value, v: VERSION });
  return page + hashOf(labAddress, { at: 'lab', query: query.toString() });
}

function checked(typedName: string, definition: unknown): HandIn {
  const name = shorten(typedName, MAX_STRATEGY_NAME);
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
    return { name: shorten(name, MAX_STRATEGY_NAME), fault: version ? 'newer' : 'cut-short' };
  return checked(name, { kind, source: value, limit: Number(value) });
}

/**
 * Every strategy in a paste: links among other text, and code under the headings that `toText`
 * writes or under its sender's name. A paste with none of these is one strategy's code.
 */
export function fromPaste(pasted: string): HandIn[] {
  if (pasted.length > MAX_PASTE) return [{ name: '', fault: 'too-many' }];
  const { links, code } = takeApart(pasted);
  if (links.length + code.length > MAX_HAND_INS) return [{ name: '', fault: 'too-many' }];
  if (links.length + code.length === 0) code.push({ name: '', source: pasted.trim() });
  return [
    ...links.flatMap(fromLink),
    ...code.map(({ name, source }) => checked(name, { kind: 'code', source })),
  ];
}

function fromLink(link: string): HandIn[] {
  const found = queriesIn(link).flatMap((query) => fromQuery(query) ?? []);
  return found.length > 0
    ? found
    : [{ name: shorten(link, MAX_STRATEGY_NAME), fault: 'other-link' }];
}
