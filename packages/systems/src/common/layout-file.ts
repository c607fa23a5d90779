import { baseOf, type Layout, type Scenario, type Terrain } from '@sandtable/engine';
import { circle, degrees, gapBetween, inches, normalised, type Point, type Shape } from '@sandtable/geometry';
import { z } from 'zod';
import { allDifferent, idSchema, nameSchema, pointSchema } from './read.ts';

const sizeSchema = z.number().min(0.2).max(24).transform(inches);

/** A system's looks, each with the name and the class of terrain that go with it. */
type Looks = Readonly<Record<string, Pick<Terrain, 'name' | 'kind'>>>;

interface LayoutFile extends Layout {
  /** Each piece stands a second time, half a turn round the table's centre, so that neither end is better. */
  readonly symmetric: boolean;
}

function terrainSchema(looks: Looks): z.ZodType<Terrain> {
  return z
    .strictObject({
      look: z.enum(Object.keys(looks)),
      at: pointSchema,
      /** A diameter, or a width and a depth. */
      size: z.union([sizeSchema, z.tuple([sizeSchema, sizeSchema])]),
      angle: z.number().min(-360).max(360).default(0),
    })
    .transform(({ look, at, size, angle }): Terrain => {
      const shape: Shape =
        typeof size === 'number'
          ? circle(at, Math.round(size / 2))
          : {
              kind: 'box',
              centre: at,
              width: size[0],
              depth: size[1],
              angle: normalised(degrees(angle)),
            };
      return { name: look, kind: look, ...looks[look], look, shape };
    });
}

export function layoutsSchema(looks: Looks): z.ZodType<LayoutFile[]> {
  const layout = z.strictObject({
    id: idSchema,
    name: nameSchema,
    symmetric: z.boolean().default(false),
    terrain: z.array(terrainSchema(looks)).max(40),
  });
  return z.array(layout).min(1).max(12);
}

function twinOf(piece: Terrain, far: Point): Terrain {
  const { shape } = piece;
  const centre = { x: far.x - shape.centre.x, y: far.y - shape.centre.y };
  if (shape.kind === 'circle') return { ...piece, shape: { ...shape, centre } };
  return { ...piece, shape: { ...shape, centre, angle: normalised(shape.angle + degrees(180)) } };
}

/** `far` is the table's corner opposite the origin. */
export function toLayout({ id, name, symmetric, terrain }: LayoutFile, far: Point): Layout {
  return {
    id,
    name,
    terrain: symmetric ? [...terrain, ...terrain.map((piece) => twinOf(piece, far))] : terrain,
  };
}

/** Layouts that share an id, and impassable terrain that stands on a zone or a fixed token. */
export function layoutProblems({ layouts, zones, tokens }: Scenario, impassable: string): string[] {
  const kept = [...zones, ...tokens.map((token) => ({ name: token.name, shape: baseOf(token) }))];
  const blocked = layouts.flatMap((layout) =>
    layout.terrain
      .filter(({ kind }) => kind === impassable)
      .flatMap(({ name, shape }) =>
        kept
          .filter((other) => gapBetween(shape, other.shape) < 0)
          .map((other) => `layouts: in ${layout.name}, the ${name} stands on the ${other.name}`),
      ),
  );
  return allDifferent(layouts.map(({ id }) => id))
    ? blocked
    : [...blocked, 'layouts: each needs an id of its own'];
}
