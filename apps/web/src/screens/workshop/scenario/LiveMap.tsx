import { clamp, formatInches, INCH, type Point } from '@sandtable/geometry';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ScenarioMap } from '../../../components/ScenarioMap.tsx';
import { roleOf, type ScenarioBundle } from '../../../components/scenario-bundle.ts';

/** The scenario's map, with its zones and tokens named, and the place under the pointer as a file would give it. */
export function LiveMap({ bundle }: { bundle: ScenarioBundle }): VNode {
  const { width, depth, zones, tokens, layouts } = bundle.scenario;
  const [layoutId, setLayoutId] = useState('');
  const [place, setPlace] = useState('');
  const layout = layouts.find(({ id }) => id === layoutId) ?? layouts[0];
  // A round zone's centre is the table's corner, so labels are kept in from the edges.
  const share = (part: number, whole: number): string => `${clamp((100 * part) / whole, 7, 93)}%`;
  const at = ({ x, y }: Point): Record<string, string> => ({ left: share(x, width), top: share(y, depth) });

  function follow(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const box = event.currentTarget.getBoundingClientRect();
    const spot = [
      ((event.clientX - box.left) / box.width) * width,
      ((event.clientY - box.top) / box.height) * depth,
    ];
    setPlace(`[${spot.map((length) => Math.round((2 * length) / INCH) / 2).join(', ')}]`);
  }

  return (
    <figure class="live-map" style={{ '--map-shape': width / depth }}>
      <div
        onPointerDown={follow}
        onPointerMove={follow}
        onPointerLeave={({ pointerType }) => pointerType === 'touch' || setPlace('')}
      >
        <ScenarioMap bundle={bundle} layout={layout} />
        {zones.map(({ name, seat, shape }, index) => (
          <span key={`zone ${index}`} class={`seat-${seat}`} style={at(shape.centre)}>
            <bdi>{name}</bdi>
            {seat !== null && <small>{roleOf(bundle, seat)}</small>}
          </span>
        ))}
        {tokens.map(
          (token) =>
            token.at && (
              <span key={token.id} class="live-map-token" style={at(token.at)}>
                <bdi>{token.name}</bdi>
              </span>
            ),
        )}
      </div>
      <figcaption>
        <span>
          {formatInches(width)} × {formatInches(depth)}
        </span>
        <code>{place}</code>
        {layouts.length > 1 && (
          <select
            aria-label="Layout"
            value={layout?.id}
            onChange={({ currentTarget }) => setLayoutId(currentTarget.value)}
          >
            {layouts.map(({ id, name }, index) => (
              <option key={index} value={id}>
                {name}
              </option>
            ))}
          </select>
        )}
      </figcaption>
    </figure>
  );
}
