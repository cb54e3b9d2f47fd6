import { PUZZLES_A_DAY } from '../../games/pig/rules/puzzles.js';
import type { Answers } from './storage.js';

const DAY_MS = 86_400_000;

const nameOf = (utc: number) => new Date(utc).toISOString().slice(0, 10);

/** The reader's own date, such as `2026-09-25`. */
export const dayOf = (now: Date): string =>
  nameOf(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));

/** Days running on which every puzzle was answered. Today breaks no streak until it is over. */
export function streakOn(day: string, answers: Answers): number {
  const isDone = (daysAgo: number) =>
    (answers[nameOf(Date.parse(day) - daysAgo * DAY_MS)]?.length ?? 0) >= PUZZLES_A_DAY;
  let before = 0;
  while (isDone(before + 1)) before++;
  return before + (isDone(0) ? 1 : 0);
}
