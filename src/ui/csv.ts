import Papa from 'papaparse';

/** What a spreadsheet would take for a formula, a number or a date. */
const NOT_TEXT = /^\s*[=+\-@]|^[\d\s.,:/%e-]*\d[\d\s.,:/%e-]*$/i;

type Cell = string | number | Date | undefined;

/** A spreadsheet reads a full-width sign or digit as the plain one. */
const keepText = (cell: Cell): Cell =>
  typeof cell === 'string' && NOT_TEXT.test(cell.normalize('NFKC')) ? `'${cell}` : cell;

/** Local time as every spreadsheet reads it: 2026-09-25 14:05. */
const writeDate = (cell: Cell): Cell =>
  cell instanceof Date
    ? new Date(cell.getTime() - cell.getTimezoneOffset() * 60_000)
        .toISOString()
        .slice(0, 16)
        .replace('T', ' ')
    : cell;

/**
 * Rows as CSV, in which text stays text, a number is a number, a date is a date and `undefined` is an empty cell.
 * Excel needs the byte order mark to read it as UTF-8.
 */
export function toCsv(rows: readonly (readonly Cell[])[]): string {
  const safe = rows.map((row) => row.map(keepText).map(writeDate));
  return `\ufeff${Papa.unparse(safe, { quotes: (cell) => typeof cell === 'string' })}\r\n`;
}
