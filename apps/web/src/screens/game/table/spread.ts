/** A label's place on the screen, in pixels. */
export interface Patch {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

const GAP_PX = 1;

export function overlap(a: Patch, b: Patch): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function lowered({ left, right, top, bottom }: Patch, drop: number): Patch {
  return { left, right, top: top + drop, bottom: bottom + drop };
}

/** How far each patch must drop for none to lie on another. The highest keep their places. */
export function dropsOf(patches: readonly Patch[]): number[] {
  const drops = patches.map(() => 0);
  const settled: Patch[] = [];
  for (const [index, patch] of [...patches.entries()].sort(([, a], [, b]) => a.top - b.top)) {
    let drop = 0;
    for (const other of settled.toSorted((a, b) => a.top - b.top)) {
      if (overlap(lowered(patch, drop), other)) drop = other.bottom + GAP_PX - patch.top;
    }
    drops[index] = drop;
    settled.push(lowered(patch, drop));
  }
  return drops;
}
