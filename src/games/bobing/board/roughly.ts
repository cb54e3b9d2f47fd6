/** A duration as people would give it: "15 s", "4 min", "3 hours". */
export function roughly(seconds: number): { count: number; unit: 'seconds' | 'minutes' | 'hours' } {
  if (seconds <= 55) return { count: Math.ceil(seconds / 5) * 5, unit: 'seconds' };
  const minutes = Math.round(seconds / 60);
  return minutes < 120
    ? { count: minutes, unit: 'minutes' }
    : { count: Math.round(minutes / 60), unit: 'hours' };
}
