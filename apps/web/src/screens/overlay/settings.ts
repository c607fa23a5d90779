export const LAYOUTS = ['broadcast', 'table', 'score', 'roll', 'unit'] as const;
/** They show an event, and no one game. */
export const EVENT_LAYOUTS = ['standings', 'pairings', 'tables', 'card', 'map'] as const;
const CAMERAS = ['table', 'action', 'caster'] as const;
/** The layouts that list every entrant or every table. */
const LISTS: readonly LayoutId[] = ['standings', 'pairings', 'tables', 'map'];
/** In a link, a turn of the table is in degrees. */
export const TURNS = ['0', '90', '180', '270'];

/** The name of a frame that only previews an overlay. It is not in the link, which is the one that goes on air. */
export const PREVIEW_FRAME = 'preview';

export type EventLayoutId = (typeof EVENT_LAYOUTS)[number];
export type LayoutId = (typeof LAYOUTS)[number] | EventLayoutId;
export type CameraId = (typeof CAMERAS)[number];

/** All that an overlay can be told. It is in the link, since a browser source keeps nothing and asks nothing. */
export interface Settings {
  readonly layout: LayoutId;
  readonly camera: CameraId;
  /** The channel of the caster whom that camera follows. */
  readonly caster: string | undefined;
  /** How far the table is turned, clockwise. A caster's own turn comes first. */
  readonly quarterTurns: number;
  /** Whether the broadcast leaves a hole for the streamer's own camera. */
  readonly hole: boolean;
  /** Whether the players' pictures go on air. A streamer answers for them, so they must be asked for. */
  readonly pictures: boolean;
  /** Whether it goes on to each rematch, or stays on the game that its link names. */
  readonly rematch: boolean;
  /** Whether an event's long lists turn their pages, or keep to the top. */
  readonly pages: boolean;
}

export function readSettings(search: string, layouts: readonly LayoutId[] = LAYOUTS): Settings {
  const query = new URLSearchParams(search);
  const camera = CAMERAS.find((id) => id === query.get('camera')) ?? 'table';
  // The server would turn a malformed channel away, and the whole overlay with it.
  const channel = query.get('caster')?.match(/^\w{1,64}$/)?.[0];
  return {
    layout: layouts.find((id) => id === query.get('layout')) ?? 'broadcast',
    camera,
    caster: camera === 'caster' ? channel : undefined,
    quarterTurns: Math.max(0, TURNS.indexOf(query.get('turn') ?? '')),
    hole: query.get('hole') !== 'off',
    pictures: query.get('pictures') === 'on',
    rematch: query.get('rematch') !== 'off',
    pages: query.get('pages') !== 'off',
  };
}

export function showsEvent(layout: LayoutId): layout is EventLayoutId {
  return EVENT_LAYOUTS.some((id) => id === layout);
}

export function showsTable(layout: LayoutId): boolean {
  return layout === 'broadcast' || layout === 'table';
}

/** The query of a link, with only the settings that matter to its layout. */
export function writeSettings({
  layout,
  camera,
  caster,
  quarterTurns,
  hole,
  pictures,
  rematch,
  pages,
}: Settings): string {
  const query = new URLSearchParams({ layout });
  if (!pages && LISTS.includes(layout)) query.set('pages', 'off');
  if (showsEvent(layout)) return `?${query}`;
  // A caster who winds the game back takes every layout along.
  if (showsTable(layout) || camera === 'caster') query.set('camera', camera);
  if (camera === 'caster' && caster) query.set('caster', caster);
  if (showsTable(layout) && quarterTurns > 0) query.set('turn', `${90 * quarterTurns}`);
  if (layout === 'broadcast' && !hole) query.set('hole', 'off');
  if (pictures) query.set('pictures', 'on');
  if (!rematch) query.set('rematch', 'off');
  return `?${query}`;
}
