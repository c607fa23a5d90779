import type { Spot } from '../../atlas.ts';
import { mix, Random } from '../../paint/random.ts';

export const INK = '#33251a';

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function between([x, y]: Spot, [toX, toY]: Spot, share: number): Spot {
  return [mix(x, toX, share), mix(y, toY, share)];
}

function write(spot: Spot): string {
  return spot.map((value) => value.toFixed(1)).join(' ');
}

export function polyline(spots: readonly Spot[]): string {
  return `M${spots.map(write).join('L')}`;
}

/** A closed, uneven oval. It starts at the bottom, and runs clockwise. */
export function blob([x, y]: Spot, across: number, down: number, roughness = 0.08, corners = 18): string {
  const random = new Random([x, y]);
  const spots = times(corners, (index): Spot => {
    const [angle, reach] = [Math.PI * (0.5 + (2 * index) / corners), 1 + random.spread(roughness)];
    return [x + Math.cos(angle) * across * reach, y + Math.sin(angle) * down * reach];
  });
  const middleAfter = (index: number): string =>
    write(between(spots[index] as Spot, spots[(index + 1) % corners] as Spot, 0.5));
  return `M${middleAfter(corners - 1)}${spots.map((spot, index) => `Q${write(spot)} ${middleAfter(index)}`).join('')}Z`;
}

/** Spots inside an oval, the farthest first, so that what stands on them overlaps as it should. */
export function scatter([x, y]: Spot, across: number, down: number, count: number): Spot[] {
  const random = new Random([x, y, count]);
  return times(count, (): Spot => {
    const [angle, reach] = [random.angle(), Math.sqrt(random.between(0, 1))];
    return [x + Math.cos(angle) * across * reach, y + Math.sin(angle) * down * reach];
  }).sort((one, other) => one[1] - other[1]);
}

/** One path that repeats a small drawing, given in relative commands, at each spot. */
export function stamped(spots: readonly Spot[], drawing: string): string {
  return spots.map((spot) => `M${write(spot)}${drawing}`).join('');
}

/** Forked lines that wander from each spot. */
export function cracks(spots: readonly Spot[], step: number): string {
  const random = new Random(spots);
  function wander([x, y]: Spot): string {
    let [heading, last]: [number, Spot] = [random.angle(), [x, y]];
    const rest = times(3, () => {
      heading += random.spread(0.9);
      last = [last[0] + Math.cos(heading) * step, last[1] + Math.sin(heading) * step * 0.55];
      return last;
    });
    return polyline([[x, y], ...rest]);
  }
  return spots.flatMap((spot) => times(3, () => wander(spot))).join('');
}

export function place([x, y]: Spot, scale = 1, tilt = 0): string {
  return `translate(${x} ${y}) rotate(${tilt}) scale(${scale})`;
}
