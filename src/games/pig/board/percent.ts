/** A chance, to one decimal. Only what is certain reads as 100.0% or 0.0%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.0005) return '<0.1%';
  if (chance < 1 && chance >= 0.9995) return '>99.9%';
  return `${(100 * chance).toFixed(1)}%`;
}
