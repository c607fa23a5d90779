import type { Step } from '@sandtable/systems/files';
import { Check } from 'lucide';
import type { VNode } from 'preact';
import { Icon } from '../../ui/Icon.tsx';
import './Trail.css';

/** The ids of the steps in each stage. Any other step is within a Story Action. */
const STAGES: Readonly<Record<string, readonly string[]>> = {
  Begin: ['begin', 'damaged'],
  Wounds: ['wounds'],
  Outcome: ['home-turf', 'outcome', 'control', 'move-turf'],
  Chems: ['chems'],
  Actions: [],
  Tier: ['tier', 'end'],
};

/** How far a Story Phase has come. With no step, it is over. */
export function Trail({ step }: { step: Step | undefined }): VNode {
  const names = Object.keys(STAGES);
  const stage = step && (names.find((name) => STAGES[name]?.includes(step.id)) ?? 'Actions');
  const reached = stage ? names.indexOf(stage) : names.length;
  return (
    <ol class="trail" aria-label="Steps">
      {names.map((name, index) => (
        <li
          key={name}
          class={index < reached ? 'passed' : undefined}
          aria-current={index === reached ? 'step' : undefined}
        >
          <span aria-hidden="true">{index < reached ? <Icon of={Check} /> : index + 1}</span>
          {name}
        </li>
      ))}
    </ol>
  );
}
