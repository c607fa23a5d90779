import { BookOpen, Clock, User, Users } from 'lucide';
import type { VNode } from 'preact';
import { pageUrl } from '../../browser/address.ts';
import { ScenarioMap } from '../../components/ScenarioMap.tsx';
import { isSolo, type ScenarioBundle } from '../../components/scenario-bundle.ts';
import { Icon } from '../../ui/Icon.tsx';
import { PlayButtons } from '../setup/PlayButtons.tsx';
import './ScenarioCard.css';

export function ScenarioCard({ bundle }: { bundle: ScenarioBundle }): VNode {
  const { id, name, summary, minutes, width, depth } = bundle.scenario;
  const solo = isSolo(bundle);

  return (
    <li class={width > depth ? 'scenario-card' : 'scenario-card scenario-card-deep'} aria-label={name}>
      <ScenarioMap bundle={bundle} />
      <div class="scenario-card-body">
        <header>
          <h2>{name}</h2>
          <p class="scenario-card-facts">
            <span>
              <Icon of={solo ? User : Users} /> {solo ? 'One player' : 'Two players'}
            </span>
            <span>
              <Icon of={Clock} /> {minutes} min
            </span>
            <a href={pageUrl(`/rules/${id}`)} aria-label={`Rules of ${name}`}>
              <Icon of={BookOpen} /> Rules
            </a>
          </p>
        </header>
        <p>{summary}</p>
        <PlayButtons bundle={bundle} />
      </div>
    </li>
  );
}
