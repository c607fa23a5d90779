import type { VNode } from 'preact';
import { PlayButtons } from '../../pages/front/PlayButtons.tsx';
import { Rule } from '../../pages/rules/Rule.tsx';
import { BotTest } from './BotTest.tsx';
import { LiveMap } from './LiveMap.tsx';
import { ReferencePanel } from './ReferencePanel.tsx';
import type { Reading } from './useReading.ts';

export const VIEWS = ['Map', 'Rules', 'Reference', 'Test with bots', 'Play this'] as const;
export type View = (typeof VIEWS)[number];

/** What stands beside the text. */
export function Preview({
  view,
  reading: { system, kit, findings },
}: {
  view: View;
  reading: Reading;
}): VNode {
  if (view === 'Reference' && system) return <ReferencePanel system={system} />;
  if (view === 'Map' && kit) return <LiveMap kit={kit} />;
  if (!system || !kit || findings.length > 0)
    return <p class="muted">Mend the problems under the text first.</p>;

  const [chapter] = system.rulebook(kit.scenario);
  if (view === 'Test with bots') return <BotTest kit={kit} file={kit.file} chapter={chapter} />;
  if (view === 'Play this') {
    return (
      <div class="bot-test">
        <LiveMap kit={kit} />
        <PlayButtons kit={kit} />
        <p class="muted">The game keeps its own copy, so you can go on editing this one.</p>
      </div>
    );
  }
  return (
    <div>
      <p class="muted">
        Players will read this before the {system.name} rules. It is written from your modules.
      </p>
      {chapter?.entries.map((entry) => (
        <Rule
          key={entry.id}
          entry={entry}
          icon={undefined}
          link={`${location.pathname}#${entry.id}`}
          targeted={false}
        />
      ))}
    </div>
  );
}
