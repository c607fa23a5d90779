/** A chance that is small but real never reads as none, nor a large one as certain. */
export function formatChance(chance: number): string {
  if (chance > 0 && chance < 0.001) return '<0.1%';
  if (chance > 0.999 && chance < 1 - 1e-9) return '>99.9%';
  return `${(chance * 100).toFixed(1)}%`;
}
