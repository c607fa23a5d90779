import { type Campaign, type FileData, loadSystem, type OpenSystem } from '@sandtable/systems/files';
import { PencilRuler, Printer, Tent } from 'lucide';
import type { VNode } from 'preact';
import { pageUrl } from '../../../browser/address.ts';
import { Page } from '../../../components/Page.tsx';
import { CrewSheet } from '../../../components/story/CrewSheet.tsx';
import { displayName } from '../../../library/names.ts';
import { takeUpOldStories } from '../../../library/old-stories.ts';
import type { OpenItem } from '../../../library/saving/open-item.ts';
import { Button } from '../../../ui/Button.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { NotInLibrary } from '../NotInLibrary.tsx';
import { openSaved } from '../open-saved.tsx';
import { useSaved } from '../useSaved.ts';
import '../../../styles/paper.css';
import './RosterPage.css';

interface Props {
  readonly system: OpenSystem;
  readonly campaign: Campaign;
  readonly item: OpenItem;
}

function WaitingPhase({
  campaign,
  draft,
  path,
}: {
  campaign: Campaign;
  draft: FileData;
  path: string;
}): VNode | null {
  const summary = campaign.summaryOf(draft);
  if (!summary || !campaign.stepOf(draft)) return null;
  const { length } = summary.waiting;
  return (
    <section class="sheet waiting-phase" aria-label="Story Phase">
      <div>
        <h2>{length > 1 ? `${length} Story Phases are waiting` : 'A Story Phase is waiting'}</h2>
        <p class="muted">
          {length > 0
            ? 'Wounds and winnings count once it is played.'
            : 'All that it has earned is ready to spend.'}
        </p>
      </div>
      <a class="button large primary" href={pageUrl(path)}>
        Go to the Story Phase
      </a>
    </section>
  );
}

function RosterPage({ system, campaign, item }: Props): VNode {
  const { key, contents } = useSaved('force', item);
  const { draft } = contents;
  return (
    <Page title={displayName(draft)} class="roster-page printable">
      <header class="page-heading">
        <div>
          <p class="eyebrow">
            {system.name} {system.formats.force.noun}
          </p>
          <h1>
            <bdi>{displayName(draft)}</bdi>
          </h1>
          {typeof draft.summary === 'string' && (
            <p class="lede" dir="auto">
              {draft.summary}
            </p>
          )}
        </div>
        <div class="button-row">
          <Button icon={Printer} label="Print" onClick={() => print()} />
          <a class="button" href={pageUrl(`/force/${key}`)}>
            <Icon of={PencilRuler} /> Edit
          </a>
          {system.stories?.gamesOf(draft).length === 0 && (
            <a class="button" href={pageUrl(`/events/solo?crew=${key}`)}>
              <Icon of={Tent} /> Play a campaign alone
            </a>
          )}
          <a class="button" href={pageUrl('/workshop')}>
            Workshop
          </a>
        </div>
      </header>
      <WaitingPhase campaign={campaign} draft={draft} path={`/story/${key}`} />
      <CrewSheet force={draft} system={system} isOwn />
    </Page>
  );
}

export async function loadRosterPage(key: string): Promise<VNode> {
  await takeUpOldStories();
  return openSaved('force', key, async (item, contents) => {
    const system = await loadSystem(contents.system);
    const campaign = await system.stories?.loadCampaign();
    return campaign ? (
      <RosterPage system={system} campaign={campaign} item={item} />
    ) : (
      <NotInLibrary
        title="No story"
        text={`A ${system.name} ${system.formats.force.noun} carries nothing from game to game.`}
      />
    );
  });
}
