import * as v from 'valibot';
import { Cell } from '../../storage/cell.js';

const answersSchema = v.record(
  v.pipe(v.string(), v.isoDate()),
  v.array(v.picklist(['roll', 'hold'])),
);

/** The reader's answers in order, for each day on which they gave any. */
export type Answers = v.InferOutput<typeof answersSchema>;

export const puzzleAnswers = new Cell('puzzles', answersSchema);
