import type { Layout, Zone } from '@sandtable/engine';
import { INCH, type Point, radians } from '@sandtable/geometry';
import type { VNode } from 'preact';
import { COLOURS, SEAT_COLOURS } from '../../styles/palette.ts';
import { disc, fill, placed, slab, stroke } from '../../systems/paint/draw.ts';
import type { Brush } from '../../systems/skin.ts';
import { Picture } from '../../ui/Picture.tsx';
import type { Kit } from './kit.ts';

/** At their true size, the tokens that a scenario is about would be specks on a small map. */
const TOKEN_ZOOM = 1.6;

function inInches({ x, y }: Point): Point {
  return { x: x / INCH, y: y / INCH };
}

function paintZone(brush: Brush, { seat, shape }: Zone): void {
  const colour = seat === null ? COLOURS.text : SEAT_COLOURS[seat];
  const area =
    shape.kind === 'box' ? slab(shape.width / INCH, shape.depth / INCH) : disc(shape.radius / INCH);
  placed(brush, inInches(shape.centre), shape.kind === 'box' ? radians(shape.angle) : 0, () => {
    brush.globalAlpha = seat === null ? 0.12 : 0.22;
    fill(brush, area, colour);
    brush.globalAlpha = 0.9;
    stroke(brush, area, colour, 0.08);
  });
}

function paintMap(brush: Brush, { scenario, art }: Kit, terrain: Layout['terrain']): void {
  const { width, depth, ground, zones, tokens } = scenario;
  art.paintGround(brush, { width, depth, ground, zones, terrain });
  for (const zone of zones) paintZone(brush, zone);
  for (const piece of terrain)
    placed(brush, inInches(piece.shape.centre), 0, () => art.paintTerrain(brush, piece));
  for (const token of tokens) {
    if (!token.at) continue;
    placed(brush, inInches(token.at), 0, () => {
      brush.scale(TOKEN_ZOOM, TOKEN_ZOOM);
      art.paintPiece(brush, token);
    });
  }
}

/** The table before anyone deploys, with the scenario's first layout unless another is named. */
export function ScenarioMap({ kit, layout: layoutId }: { kit: Kit; layout?: Layout['id'] }): VNode {
  const { name, width, depth, layouts } = kit.scenario;
  const layout = layouts.find(({ id }) => id === layoutId) ?? layouts[0];
  return (
    <Picture
      width={width / INCH}
      depth={depth / INCH}
      subject={layout}
      label={`Map of ${name}`}
      paint={(brush) => paintMap(brush, kit, layout?.terrain ?? [])}
    />
  );
}
