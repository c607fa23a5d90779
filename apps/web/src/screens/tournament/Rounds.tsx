import type { RoundPlanView, ScenarioSummary, TournamentView } from '@sandtable/protocol';
import { EyeOff, Map as MapIcon } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pageUrl } from '../../browser/address.ts';
import { loadBundle } from '../../components/scenario-bundle.ts';
import { roundName } from '../../components/tournament/words.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { MapInView } from '../home/MapInView.tsx';
import { systemName } from './systems.ts';

/** A league may have dozens of rounds, so at first only these are listed, from the present one on. */
const MOST_SHOWN = 8;

/** The scenario's name, which leads to its rules. The organiser's own scenario has them only once a `game` plays it. */
export function ScenarioLink({ plan, game }: { plan: RoundPlanView; game?: string | undefined }): VNode {
  const { scenario } = plan;
  if (!scenario) return <span>Hidden until the round</span>;
  const name = <bdi>{scenario.name}</bdi>;
  if (scenario.custom && !game) return name;
  return <a href={pageUrl(`/rules/${scenario.id}${game ? `?game=${game}` : ''}`)}>{name}</a>;
}

function Picture({ plan: { scenario, layout } }: { plan: RoundPlanView }): VNode {
  if (scenario && !scenario.custom)
    return (
      <MapInView
        key={`${scenario.id} ${layout?.id}`}
        layout={layout?.id}
        load={() => loadBundle(scenario.id)}
      />
    );
  return (
    <span class="round-blank">
      <Icon of={scenario ? MapIcon : EyeOff} />
    </span>
  );
}

interface Props {
  readonly view: TournamentView;
  readonly scenarios: readonly ScenarioSummary[];
}

/** What each round plays. */
export function Rounds({ view, scenarios }: Props): VNode {
  const { plans, rounds, roundCount, status } = view;
  // Until it starts, the numbers may be too few to say how long a league or a knockout is.
  const length = status === 'waiting' ? Math.max(roundCount, plans.length) : roundCount;
  const [showsAll, setShowsAll] = useState(false);
  const all = Array.from({ length }, (_, index) => index);
  const first = Math.max(0, Math.min(rounds.length - 1, length - MOST_SHOWN));

  function item(index: number): VNode | null {
    const plan = rounds[index]?.plan ?? plans[index % plans.length];
    if (!plan) return null;
    const isCurrent = status === 'playing' && index === rounds.length - 1;
    return (
      <li key={index} aria-current={isCurrent ? 'step' : undefined}>
        <Picture plan={plan} />
        <div>
          <p class="small-print">
            {status === 'waiting' ? `Round ${index + 1}` : roundName(view, index + 1)}
          </p>
          <b>
            <ScenarioLink plan={plan} game={rounds[index]?.tables[0]?.game} />
          </b>
          <p class="small-print">
            {systemName(scenarios, plan.system)}
            {plan.layout && ' · '}
            <bdi>{plan.layout?.name}</bdi>
          </p>
        </div>
      </li>
    );
  }

  return (
    <section class="sheet" aria-label="Rounds">
      <h2>Rounds</h2>
      <ol class="rounds">{(showsAll ? all : all.slice(first, first + MOST_SHOWN)).map(item)}</ol>
      {length > MOST_SHOWN && (
        <Button
          label={showsAll ? 'Show fewer' : `Show all ${length}`}
          onClick={() => setShowsAll(!showsAll)}
        />
      )}
    </section>
  );
}
