export const COLUMN_ROLES = ['name', 'first', 'last', 'table', 'ignore'] as const;
export const ROW_ROLES = ['person', 'heading', 'ignore'] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];
export type RowRole = (typeof ROW_ROLES)[number];

/**
 * What may stand between two people, or within one person's name. `space` is a space beside a
 * Chinese character, and `words` is any other.
 */
export type Joint = 'comma' | 'and' | 'dash' | 'space' | 'words';
/** With `remark`, the first part is a name and the rest is not. */
export type Split = 'one' | 'several' | 'remark';

/** All rows are as wide, and none is empty. */
export type Grid = readonly (readonly string[])[];

/** Where it is not `sure`, the reader is asked. */
export interface Guess<Value> {
  value: Value;
  sure: boolean;
}

export const sure = <Value>(value: Value): Guess<Value> => ({ value, sure: true });
export const unsure = <Value>(value: Value): Guess<Value> => ({ value, sure: false });

/** What the reader has settled, by answering a question or by changing a role in the grid. */
export interface Answers {
  splits?: Partial<Record<Joint, Split>>;
  columns?: Record<number, ColumnRole>;
  rows?: Record<number, RowRole>;
  /** Whether an empty cell in a column of tables repeats the one above it. */
  blanks?: 'above' | 'none';
  /** What becomes of tables that have a name and no number. */
  named?: 'number' | 'none';
}

/** `about` quotes the list. */
export type Question = { about: string[] } & (
  | { kind: 'split'; joint: Joint }
  | { kind: 'column'; column: number }
  | { kind: 'rows' | 'absent' | 'nameless'; rows: number[] }
  | { kind: 'blanks' }
  | { kind: 'named'; numbers: number[] }
);

export interface PastedName {
  name: string;
  /** The table that the list puts them at, counted from 1. */
  table?: number;
}
