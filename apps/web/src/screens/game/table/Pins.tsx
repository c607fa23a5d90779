import type { ReadonlySignal } from '@preact/signals';
import { SEATS, type Table } from '@sandtable/engine';
import { INCH, type Length, type Measure, millimetres, type Point } from '@sandtable/geometry';
import { MousePointer2 } from 'lucide';
import type { VNode } from 'preact';
import type { GameController } from '../../../controller/game-controller.ts';
import type { Camera } from '../../../renderer/camera.ts';
import { cuesOf } from '../../../renderer/cues.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { pinnedAt } from './pinned-at.ts';
import './Pins.css';

/** Each measure's unit, and how many of them there are between two numbers on the rim. */
const SCALES: Readonly<Record<Measure, { unit: Length; step: number }>> = {
  inches: { unit: INCH, step: 6 },
  centimetres: { unit: millimetres(10), step: 20 },
};

/** The numbers along the rim. */
export function Scale({ table, measure = 'inches' }: { table: Table; measure?: Measure | undefined }): VNode {
  const { unit, step } = SCALES[measure];
  const steps = (length: Length): number[] =>
    Array.from({ length: Math.floor(length / unit / step) + 1 }, (_, index) => index * step);
  const marks = [
    ...steps(table.width).map((units) => ({ units, at: { x: units * unit, y: -0.6 * INCH } })),
    ...steps(table.depth)
      .slice(1)
      .map((units) => ({ units, at: { x: -0.6 * INCH, y: units * unit } })),
  ];
  return (
    <div aria-hidden="true">
      {marks.map(({ units, at }) => (
        <span key={`${at.x} ${at.y}`} class="pinned scale" style={pinnedAt(at)}>
          {units}
        </span>
      ))}
    </div>
  );
}

/** Rules and offers name the points of the compass, so a turned table shows where north is. */
export function North({ camera: { table, quarterTurns, whole } }: { camera: Camera }): VNode | null {
  const style = pinnedAt({ x: whole.value?.centre.x ?? table.width / 2, y: 0.8 * INCH });
  return quarterTurns.value === 0 ? null : (
    <span class="pinned north" style={style} aria-hidden="true">
      N
    </span>
  );
}

/** Captions that rise from a piece to say what has just happened to it. */
export function Captions({ controller }: { controller: GameController }): VNode {
  const past = controller.pastMoment.value;
  const entry = past ? past.entry : controller.store.newEntry.value;
  const captions = cuesOf(entry?.reports ?? []).flatMap(({ show, start }) =>
    show.kind === 'caption' ? { ...show, start } : [],
  );
  return (
    <div key={entry?.revision} aria-hidden="true">
      {captions.map(({ at, text, start }, index) => {
        const earlier = captions
          .slice(0, index)
          .filter((other) => other.at.x === at.x && other.at.y === at.y);
        const style = { ...pinnedAt(at), '--line-number': earlier.length, animationDelay: `${start}ms` };
        return (
          <span key={index} class="pinned caption" style={style}>
            {text}
          </span>
        );
      })}
    </div>
  );
}

/** Where the keyboard is pointing. */
export function Crosshair({ controller }: { controller: GameController }): VNode | null {
  const at = controller.cursor.pointer?.at;
  return at ? <span class="pinned crosshair" style={pinnedAt(at)} /> : null;
}

function Ping({ at, look }: { at: Point | null | undefined; look: string }): VNode | null {
  return at ? <span key={`${at.x} ${at.y}`} class={`pinned ping ${look}`} style={pinnedAt(at)} /> : null;
}

/** The other players' cursors, and everyone's pings. */
export function RemotePointers({
  controller,
  ping,
}: {
  controller: GameController;
  ping: ReadonlySignal<Point | null>;
}): VNode {
  const { pointers, seat: own } = controller.store;
  const present = SEATS.filter((seat) => seat !== own.value && controller.match.value.seats[seat].online);
  return (
    <div aria-hidden="true">
      <Ping at={ping.value} look={own.value === null ? '' : `seat-${own.value}`} />
      {present.map((seat) => {
        const { cursor, ping: theirs } = pointers.value[seat];
        return (
          <div key={seat}>
            <Ping at={theirs} look={`seat-${seat}`} />
            {cursor && (
              <span class={`pinned cursor seat-${seat}`} style={pinnedAt(cursor)}>
                <Icon of={MousePointer2} size={20} />
                <bdi>{controller.nameOf(seat)}</bdi>
              </span>
            )}
          </div>
        );
      })}
    </div>
  );
}
