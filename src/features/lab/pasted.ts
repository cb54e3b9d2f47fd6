// Takes a paste apart into links and pieces of code. `hand-in.ts` makes strategies of them.
import Papa from 'papaparse';
import { hashOf } from '../../table/address.js';
import { labAddress } from './address.js';

export interface Code {
  name: string;
  source: string;
}

const HEADING = /\/\/\s*Dicebowl strategy\s*[:：](.*)/i;
const FUNCTION = /\bfunction\b|=>|＝＞|=＞|⇒/;
const CODE_START = /function\b|\(\s?\{|\(?\w+\)?\s?=>|const |\/\/\s*Dicebowl/.source;
const LAB = hashOf(labAddress, { at: 'lab' });
const QUERY_START = `${LAB}?`;
const LINK = new RegExp(`https?://[^\\s<>"]+|${LAB}\\?[^\\s<>"]*`, 'g');

/** "[10:02, 12/03/2026] Nia: " or "12/03/2026, 10:02 - Nia: ", before a message's first line. */
const SENDER_BEFORE =
  /^\u200e?\[?[\d/.,: ]{0,14}\d:\d\d[\d/.,: \u202fAPM]{0,20}(?:\]| -) ([^:]{1,60}): /i;
/** "Nia, [12.03.26 10:02]", "Nia  10:02 AM" or "林晓岚 2026/3/12 10:02", on a line of its own. */
const SENDER_ABOVE =
  /^([^\d{}=;<>?/]{1,60}?)[\s,—-]{0,4}(?:today at |yesterday at |昨天 ?|[上下]午)?[[(]?[\d/.,年月日上下午 -]{0,24}\d:\d\d[\d: \u202fAPM]{0,8}[\])]?:?\s*$/i;
const CELLS_BEFORE = RegExp(`^((?:[^\\t{}=;()]{1,80}\\t){1,8})(?=${CODE_START})`);
const QUOTED_CELL = RegExp(`(?:^|([\\t,;]))"(?:${CODE_START})`, 'm');

/** The cell of a form's row that has the pupil's name. */
const nameAmong = (cells: string[]) =>
  cells.findLast((cell) => /^[^\d@\n]{1,60}$/.test(cell.trim()) && !FUNCTION.test(cell)) ?? '';

/** Whether a line can be the end of a program, as a sender's name or a word of thanks cannot. */
const isCode = (line: string, before = '') =>
  /[{}=;<>｛｝；]|^\s*(?:\/[/*]|[*)?:|&+]|return\b)|\w\(.*\)\s*$/.test(line) ||
  /(?:=>|[&|?:+*(<>=-])\s*$/.test(before);

/** The code among some lines, without fences and without the words around it. */
function codeIn(lines: string[]): string {
  const plain = lines.map((line) =>
    line
      .replace(/```(?:js|javascript)?/gi, '')
      .replace(/^`([^`]+)`$/, '$1')
      .replace(/[\u00a0\u3000]/g, ' '),
  );
  const first = plain.findIndex((line) => isCode(line) || FUNCTION.test(line));
  const last = plain.findLastIndex((line, at) => line.trim() && isCode(line, plain[at - 1]));
  return (first < 0 ? plain : plain.slice(first, last + 1)).join('\n').trim();
}

/** A mail filter's address, with the pupil's link encoded somewhere inside it, as that link. */
function unwrapped(link: string): string {
  let text = link.replaceAll('&amp;', '&').replace(QUERY_START.replace('#', '%23'), QUERY_START);
  for (let depth = 0; depth < 3 && !text.includes(QUERY_START); depth++) {
    const inner = new URLSearchParams(text.slice(text.indexOf('?') + 1).replaceAll('+', '%2B'));
    text = [...inner].flat().find((part) => /lab/.test(part)) ?? text;
  }
  return text;
}

/** The query of each lab link in an address. A browser may have shown a link's name decoded. */
export function queriesIn(link: string): string[] {
  const [, ...queries] = unwrapped(link).split(QUERY_START);
  return queries.map((query) => /^.*?&v=\d+|^[\w%+*.=&-]*/.exec(query)?.[0] ?? '');
}

/** An address in a comment or a string is part of the code. */
function linksIn(line: string): string[] {
  const inCode = /^\s*(?:\/[/*]|\*)|[{};]\s*\/\/|[(=,] ?['"`]http.*['"`] ?[),;]/.test(line);
  const links = line.match(LINK) ?? [];
  return inCode && links.every((link) => queriesIn(link).length === 0) ? [] : links;
}

/** One chat, mail or cell. Each heading and each sender begins a piece of code. */
function inMessage(text: string, name: string, links: string[]): Code[] {
  const quoted = /^> ?\/\/\s*Dicebowl/im.test(text);
  const pieces = [{ name, headed: false, lines: [] as string[] }];
  for (const typed of text.split(/\r\n?|\n/)) {
    let line = quoted ? typed.replace(/^> ?/, '') : typed;
    const [start, sender] =
      SENDER_BEFORE.exec(line) ?? SENDER_ABOVE.exec(line) ?? CELLS_BEFORE.exec(line) ?? [];
    if (start && sender?.trim()) {
      pieces.push({ name: nameAmong(sender.split('\t')), headed: false, lines: [] });
      line = line.slice(start.length);
    }
    const heading = HEADING.exec(line)?.[1];
    const found = linksIn(line);
    if (heading !== undefined) {
      // A form may have put the whole text on one line.
      const end = heading.search(/\s(?:function\b|\(\s?\{|const )|$/);
      pieces.push({ name: heading.slice(0, end), headed: true, lines: [heading.slice(end)] });
    } else if (found.length > 0) for (const link of found) links.push(link);
    else pieces.at(-1)?.lines.push(line);
  }
  return pieces
    .map(({ name, headed, lines }) => ({ name, headed, source: codeIn(lines) }))
    .filter(({ headed, source }) => headed || FUNCTION.test(source));
}

/** The links and the code in a chat, a mail, or a spreadsheet's cells. */
export function takeApart(pasted: string): { links: string[]; code: Code[] } {
  const links: string[] = [];
  const [quoted, delimiter = '\t'] = QUOTED_CELL.exec(pasted) ?? [];
  const sheet = quoted ? Papa.parse<string[]>(pasted, { delimiter }) : undefined;
  const rows = sheet?.errors.length === 0 ? sheet.data : [[pasted]];
  const code = rows.flatMap((cells) =>
    cells.flatMap((cell) => inMessage(cell, nameAmong(cells), links)),
  );
  return { links, code };
}
