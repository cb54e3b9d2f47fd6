import type { Answers } from './storage.js';

export const PUZZLES_A_DAY = 5;
const DAY_MS = 86_400_000;

const nameOf = (utc: number) => new Date(utc).toISOString().slice(0, 10);

/** The reader's own date, such as `2026-09-25`. */
export const dayOf = (now: Date): string =>
  nameOf(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));

export const isDone = (day: string, answers: Answers): boolean =>
  (answers[day]?.length ?? 0) >= PUZZLES_A_DAY;

/** Days running on which every puzzle was answered. Today breaks no streak until it is over. */
export function streakOn(day: string, answers: Answers): number {
  let before = 0;
  while (isDone(nameOf(Date.parse(day) - (before + 1) * DAY_MS), answers)) before++;
  return before + (isDone(day, answers) ? 1 : 0);
}
