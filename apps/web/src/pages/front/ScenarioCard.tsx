import { BookOpen, Clock, User, Users } from 'lucide';
import type { VNode } from 'preact';
import { pageUrl } from '../../net/address.ts';
import { Icon } from '../../ui/Icon.tsx';
import { isSolo, type Kit } from '../parts/kit.ts';
import { ScenarioMap } from '../parts/ScenarioMap.tsx';
import { PlayButtons } from './PlayButtons.tsx';
import './ScenarioCard.css';

export function ScenarioCard({ kit }: { kit: Kit }): VNode {
  const { id, name, summary, minutes, width, depth } = kit.scenario;
  const solo = isSolo(kit);

  return (
    <li class={width > depth ? 'scenario-card' : 'scenario-card scenario-card-deep'} aria-label={name}>
      <ScenarioMap kit={kit} />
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
        <PlayButtons kit={kit} />
      </div>
    </li>
  );
}
