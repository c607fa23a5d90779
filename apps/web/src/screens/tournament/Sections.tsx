import type { TournamentView } from '@sandtable/protocol';
import type { ComponentType, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Bracket, knockoutRounds } from '../../components/tournament/Bracket.tsx';
import { fragmentUrl, useFragment } from '../../components/useFragment.ts';
import { CrossTable } from './CrossTable.tsx';
import { Entrants } from './Entrants.tsx';
import { findEntrants } from './find-entrants.ts';
import { JudgesLog } from './JudgesLog.tsx';
import { RoundTables } from './RoundTables.tsx';
import { StandingsSection } from './StandingsSection.tsx';
import type { SectionProps } from './section.ts';
import './Sections.css';

export interface Section {
  /** The address's fragment. */
  readonly id: string;
  readonly name: string;
  readonly Body: ComponentType<SectionProps>;
}

function MarkedBracket({ view, own, only }: SectionProps): VNode {
  return <Bracket view={view} marked={only ?? new Set(own ? [own] : [])} />;
}

export const PLAYERS: Section = { id: 'players', name: 'Players', Body: Entrants };
export const TABLES: Section = { id: 'tables', name: 'Tables', Body: RoundTables };
export const STANDINGS: Section = { id: 'standings', name: 'Standings', Body: StandingsSection };
const BRACKET: Section = { id: 'bracket', name: 'Bracket', Body: MarkedBracket };
const CROSS_TABLE: Section = { id: 'cross-table', name: 'Cross-table', Body: CrossTable };
export const LOG: Section = { id: 'log', name: 'Judge’s log', Body: JudgesLog };

function sectionsOf(view: TournamentView): Section[] {
  if (view.rounds.length === 0) return [PLAYERS];
  const hasBracket = knockoutRounds(view).some((round) => round <= view.rounds.length);
  const sections = [
    TABLES,
    STANDINGS,
    hasBracket && BRACKET,
    view.format === 'league' && CROSS_TABLE,
    PLAYERS,
    LOG,
  ];
  return sections.filter((section) => !!section);
}

/** The public part of the page. The address says which section is open, so that it can be linked to. */
export function Sections({
  sections: given,
  ...props
}: Omit<SectionProps, 'only'> & { sections?: readonly Section[] }): VNode {
  const { view } = props;
  const [wanted] = useFragment().split('/');
  const [query, setQuery] = useState('');
  // Somebody who is watching the tables stays there when the event ends.
  const [usual] = useState(given?.[0] ?? (view.status === 'finished' ? STANDINGS : TABLES));
  const sections = given ?? sectionsOf(view);
  const open = sections.find(({ id }) => id === wanted) ?? (sections.includes(usual) ? usual : PLAYERS);
  const only = findEntrants(view.entrants, query);

  return (
    <div class="sheet sections">
      <div class="sections-bar no-print">
        <nav aria-label="Sections">
          {sections.map((section) => (
            <a
              key={section.id}
              href={fragmentUrl(section.id)}
              aria-current={section === open ? 'page' : undefined}
            >
              {section.name}
              {section === LOG && view.rulings.length > 0 && ` (${view.rulings.length})`}
            </a>
          ))}
        </nav>
        <input
          type="search"
          dir="auto"
          aria-label="Find a player"
          placeholder="Find a player"
          value={query}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        />
      </div>
      <p class="sections-found muted" role="status">
        {only &&
          (only.size === 0
            ? 'No player has such a name.'
            : `Found ${only.size} of ${view.entrants.length} players.`)}
      </p>
      <open.Body {...props} only={only} />
    </div>
  );
}
