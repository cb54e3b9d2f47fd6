import { isHeader } from './sheet.js';
import { bareNumber, isTableTitle, tableTitle } from './tables.js';
import { sure, unsure, type Grid, type Guess, type RowRole } from './types.js';
import {
  headingOf,
  isAbsence,
  isNameLike,
  isNo,
  isPlaceholder,
  isRemark,
  isSummary,
  isTitle,
} from './vocabulary.js';

/** How far down a header is looked for. */
const TOP = 12;

const filled = (row: readonly string[]) => row.filter(Boolean);

/** Whether a row gives the tables of the names under it: "Table 1", or "1 2 3" over columns of names. */
export function namesTables(row: readonly string[], below: readonly string[] = []): boolean {
  const cells = filled(row);
  if (cells.some(isPlaceholder)) return false;
  if (cells.length === 1 && tableTitle(cells[0] ?? '')) return true;
  if (cells.some(isTableTitle))
    return (
      cells.every((cell) => isTableTitle(cell) || headingOf(cell) || isRemark(cell)) ||
      cells.filter(isTableTitle).length * 2 > cells.length
    );
  const numbers = row.flatMap((cell, at) => (bareNumber(cell) ? at : []));
  return (
    numbers.length > 1 &&
    cells.every((cell) => bareNumber(cell) || headingOf(cell)) &&
    numbers.every((at) => isNameLike(below[at] ?? '') && below[at])
  );
}

/** Whether a row has a title over each column of names, such as a department. */
export const namesGroups = (row: readonly string[]): boolean =>
  filled(row).length > 1 &&
  filled(row).every(
    (cell) => !/[\d@]/.test(cell) && cell.length > 1 && (isTitle(cell) || isRemark(cell)),
  );

/** A sheet's header, and the role of each row that plainly holds nobody. */
export function guessFrame(grid: Grid): {
  header: readonly string[];
  roles: (Guess<RowRole> | undefined)[];
} {
  const candidates = grid.slice(0, TOP).filter((row) => isHeader(row) && !namesTables(row));
  const header = candidates.find((row) => filled(row).length > 1) ?? candidates[0];
  const top = header ? grid.indexOf(header) : -1;
  const firstWide = grid.findIndex((row) => filled(row).length > 1);
  const roles = grid.map((row, at): Guess<RowRole> | undefined => {
    const cells = filled(row);
    const [first = ''] = cells;
    if (
      at === top ||
      namesTables(row, grid[at + 1]) ||
      (top < 0 && at === firstWide && namesGroups(row))
    )
      return sure('heading');
    if (isSummary(first) || !/[\p{L}\p{So}]/u.test(cells.join(''))) return sure('ignore');
    if (at < top)
      return cells.length > 1 && cells.some(isNameLike) && !/[:：]/.test(first)
        ? unsure('ignore')
        : sure('ignore');
    if (cells.every((cell) => headingOf(cell)) || (header && row.join() === header.join()))
      return sure('heading');
    if (cells.length === 1 && isTitle(first)) return sure(at < firstWide ? 'ignore' : 'heading');
    if (at < firstWide && top < 0) return (isNameLike(first) ? unsure : sure)('ignore');
    // Words above a column of numbers are headings that we do not know.
    const overNumbers = (cell: string, column: number) =>
      /^\D+$/.test(cell) &&
      grid.length > at + 2 &&
      grid.slice(at + 1, at + TOP).every((other) => /^\d+$/.test(other[column] ?? ''));
    return top < 0 && at === firstWide && row.some(overNumbers) ? unsure('heading') : undefined;
  });
  return { header: header ?? [], roles };
}

/** Whether a row, with these `names` found in it, is a title over people who are not coming. */
export const namesAbsent = (row: readonly string[], names: readonly string[]): boolean =>
  filled(row).length === 1 &&
  [...filled(row), ...names].every((text) => isAbsence(text) || isNo(text));

/** Whether a row says that its person is not coming. */
export const isAbsent = (
  row: readonly string[],
  headings: readonly (string | undefined)[],
): boolean =>
  row.some((cell, at) => cell && (isAbsence(cell) || (headings[at] === 'reply' && isNo(cell))));
