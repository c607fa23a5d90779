import type { VNode } from 'preact';
import { pageUrl } from '../../../browser/address.ts';
import { CopyField } from '../../../ui/CopyField.tsx';
import { type LayoutId, PREVIEW_FRAME, type Settings, writeSettings } from '../settings.ts';

interface Description {
  readonly name: string;
  readonly text: string;
  /** What suits a canvas of 1920 by 1080. */
  readonly size: readonly [width: number, height: number];
}

const SOURCES: Readonly<Record<LayoutId, Description>> = {
  broadcast: { name: 'Broadcast', text: 'The whole screen. Put your camera under it.', size: [1920, 1080] },
  table: { name: 'Table', text: 'The table alone, for a layout of your own.', size: [1440, 1080] },
  score: { name: 'Scoreboard', text: 'The sides, the score and the round.', size: [1540, 140] },
  roll: { name: 'Last roll', text: 'Every die, and what it was for.', size: [1000, 200] },
  unit: { name: 'Acting unit', text: 'The card of the unit in play.', size: [550, 440] },
  standings: { name: 'Standings', text: 'Everybody’s place, a page at a time.', size: [1200, 1080] },
  pairings: { name: 'Pairings', text: 'Who meets whom in this round.', size: [1200, 1080] },
  tables: { name: 'All tables', text: 'Every table’s score, in a strip.', size: [1920, 140] },
  card: { name: 'Card', text: 'Before the start, between rounds, and the winner.', size: [1920, 1080] },
  map: { name: 'Map', text: 'Who has Control of each Location of a campaign.', size: [1920, 1080] },
};

interface Props {
  /** The overlay's path, without its settings. */
  readonly path: string;
  readonly settings: Settings;
  readonly isSecret: boolean;
}

/** One browser source: how it looks now, its link, and the size to give it. */
export function Source({ path, settings, isSecret }: Props): VNode {
  const {
    name,
    text,
    size: [width, height],
  } = SOURCES[settings.layout];
  const link = pageUrl(path + writeSettings(settings));
  return (
    <section class="sheet source" style={{ gridArea: settings.layout }} aria-label={name}>
      <header>
        <div>
          <h2>{name}</h2>
          <p class="muted">{text}</p>
        </div>
        <p class="muted source-size">
          Width <b>{width}</b> Height <b>{height}</b>
        </p>
      </header>
      {/* A new frame for a new link, so that the Back button does not step through them. */}
      <iframe
        key={link}
        title={`Preview: ${name}`}
        name={PREVIEW_FRAME}
        src={link}
        loading="lazy"
        tabIndex={-1}
        style={{ aspectRatio: `${width} / ${height}` }}
      />
      <CopyField label={`${name} link`} value={link} secret={isSecret} />
    </section>
  );
}
