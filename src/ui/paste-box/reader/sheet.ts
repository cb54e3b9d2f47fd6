import Papa from 'papaparse';
import { bareNumber, isTableTitle, tableTitle } from './tables.js';
import type { Grid } from './types.js';
import { headingOf, isChineseName, isNameLike, isPlaceholder, isRemark } from './vocabulary.js';

const filled = (row: readonly string[]) => row.filter(Boolean);

export const columnsOf = (grid: Grid): string[][] =>
  (grid[0] ?? []).map((_, at) => grid.map((row) => row[at] ?? ''));

/** Whether a row names the columns under it. */
export function isHeader(row: readonly string[]): boolean {
  const cells = filled(row);
  const headings = cells.map(headingOf).filter(Boolean);
  if (cells.some(isChineseName) || cells.filter(isPlaceholder).length === 1) return false;
  if (cells.some((cell) => /^\d+$/.test(cell)) && headings.length < 2) return false;
  const names = headings.some((heading) => /name|first|last/.test(heading ?? ''));
  return names || (headings.length > 1 && headings.length * 2 >= cells.length);
}

/** The same rows, all as wide, without the empty rows and columns. */
export function compact(rows: Grid): Grid {
  const used = new Set(rows.flatMap((row) => row.flatMap((cell, at) => (cell ? at : []))));
  const columns = [...used].sort((a, b) => a - b);
  return rows.filter((row) => row.some(Boolean)).map((row) => columns.map((at) => row[at] ?? ''));
}

/** Whether these are a spreadsheet's rows, and not sentences that have the delimiter in them. */
function isTabular(rows: Grid): boolean {
  const wide = rows.filter((row) => row.length > 1);
  const header = wide.slice(0, 10).find((row) => isHeader(row) && !row.every(isPlaceholder));
  if (header && filled(header).length > 1) return true;
  if (wide.some((row) => filled(row).length > 1 && filled(row).every(isTableTitle))) return true;
  const width = wide.at(-1)?.length ?? 0;
  const even = wide.filter((row) => row.length === width);
  if (even.length < 2 || even.length < 0.8 * wide.length || even.length * 2 < rows.length)
    return false;
  if (even.some(([first = '']) => /[:：]/.test(first) || tableTitle(first)?.rest)) return false;
  const isData = (cell: string) => isRemark(cell) || isTableTitle(cell) || bareNumber(cell);
  return columnsOf(even).some(
    (cells) =>
      cells.filter((cell) => !cell || isData(cell)).length * 2 > cells.length ||
      (width > 2 && new Set(cells).size < cells.length),
  );
}

/** Columns that are lined up with spaces count only under a header, and where no cell is missing. */
function bySpaces(text: string): Grid | undefined {
  return [/\s{2,}/, /\s+/]
    .map((gap) => text.split('\n').flatMap((line) => (line.trim() ? [line.trim().split(gap)] : [])))
    .find((rows) => {
      const [header = [], ...body] = rows.slice(
        Math.max(
          0,
          rows.slice(0, 10).findIndex((row) => row.length > 1 && row.every(headingOf)),
        ),
      );
      return (
        header.length > 1 &&
        header.every(headingOf) &&
        !headingOf(header.join(' ')) &&
        body.every((row) => row.length === header.length)
      );
    });
}

/** A table from a document or a web page may come with each cell on a line of its own. */
function byLines(text: string): Grid | undefined {
  const lines = filled(text.split('\n').map((line) => line.trim()));
  const start = lines.slice(0, 10).findIndex(headingOf);
  const width = lines.slice(start).findIndex((line) => !headingOf(line) || isPlaceholder(line));
  if (start < 0 || width < 2 || (lines.length - start) % width !== 0) return undefined;
  const rows = Array.from({ length: (lines.length - start) / width }, (_, row) =>
    lines.slice(start + row * width, start + (row + 1) * width),
  );
  // With an empty cell missing, the later ones would stand in the wrong columns.
  const aligned = columnsOf(rows.slice(1)).every(
    (cells) => new Set(cells.map(isRemark)).size === 1,
  );
  const titles = lines.slice(0, start).map((title) => [title]);
  const [header = [], first = []] = rows;
  return aligned && isHeader(header) && first.some(isRemark)
    ? compact([...titles, ...rows])
    : undefined;
}

/** A list with its headings down the side is turned to have them on top. */
function upright(grid: Grid): Grid {
  const [first = [], ...others] = columnsOf(grid);
  const across = others.map(([cell = '']) => cell);
  const sideways =
    first.every(headingOf) &&
    isHeader(first) &&
    across.every((cell) => !headingOf(cell)) &&
    across.some(isNameLike);
  return sideways ? [first, ...others] : grid;
}

/** The cells of a paste from a spreadsheet or of a CSV file. Undefined for any other text. */
export function readSheet(text: string): Grid | 'quotes' | undefined {
  const parse = (delimiter: string) =>
    Papa.parse<string[]>(text, {
      delimiter,
      newline: '\n',
      skipEmptyLines: 'greedy',
      transform: (cell) => cell.trim(),
    });
  // A stray tab does not make a spreadsheet.
  const lines = text.split('\n').filter((line) => /\S/.test(line));
  const tabbed = lines.filter((line) => line.trim().includes('\t')).length / lines.length;
  const others = [';', '|', ',', '，'].filter((each) => text.includes(each));
  for (const delimiter of tabbed > 0.5 ? ['\t'] : [...others, '\t']) {
    const { data, errors } = parse(delimiter);
    const headed = data.some((row) => filled(row).length > 1 && isHeader(row));
    const isSheet = delimiter === '\t' ? tabbed > 0.25 || headed : isTabular(data);
    if (isSheet) return errors.length > 0 ? 'quotes' : upright(compact(data));
  }
  return bySpaces(text) ?? byLines(text);
}
