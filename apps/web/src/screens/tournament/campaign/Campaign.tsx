import type { ScenarioSummary } from '@sandtable/protocol';
import type { VNode } from 'preact';
import type { CampaignEvent } from '../../../components/campaign/holdings.ts';
import type { LiveEntry } from '../../../transport/tournaments.ts';
import { OwnPart } from '../entry/OwnPart.tsx';
import { LOG, PLAYERS, type Section, Sections, STANDINGS, TABLES } from '../Sections.tsx';
import { Terms } from '../Terms.tsx';
import { CrewsSection } from './CrewsSection.tsx';
import { GamesSection } from './GamesSection.tsx';
import { MapSection } from './MapSection.tsx';
import { OwnCampaign } from './OwnCampaign.tsx';
import './Campaign.css';

const MAP: Section = { id: 'map', name: 'Map', Body: MapSection };
const CREWS: Section = { id: 'crews', name: 'Crews', Body: CrewsSection };
const BEFORE = [MAP, PLAYERS];
const UNDER_WAY = [MAP, STANDINGS, CREWS, { ...TABLES, Body: GamesSection }, PLAYERS, LOG];

interface Props {
  readonly view: CampaignEvent;
  readonly entry: LiveEntry;
  readonly scenarios: readonly ScenarioSummary[];
  onProgress(): void;
}

/** A campaign's page, under its heading. */
export function Campaign({ view, entry, scenarios, onProgress }: Props): VNode {
  return (
    <div class="campaign">
      <OwnPart
        view={view}
        entry={entry}
        scenarios={scenarios}
        entered={(props) => <OwnCampaign {...props} view={view} onProgress={onProgress} />}
      />
      <Sections
        view={view}
        own={entry.value?.entrant.id}
        scenarios={scenarios}
        sections={view.rounds.length > 0 ? UNDER_WAY : BEFORE}
      />
      <aside class="no-print" aria-label="About this event">
        <Terms view={view} />
      </aside>
    </div>
  );
}
