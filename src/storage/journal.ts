import { Cell } from './cell.js';
import { batchSchema, type Batch } from './formats.js';

/** Holds what one writer has not yet committed. Being in `localStorage`, it is written at once. */
export const journal = (writer: string): Cell<Batch> => new Cell(`journal:${writer}`, batchSchema);

export const journals = (): Cell<Batch>[] => Cell.under('journal:', batchSchema);
