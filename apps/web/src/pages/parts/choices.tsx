import { forcesFor, type Seat } from '@sandtable/engine';
import type { VNode } from 'preact';
import { loadSkin } from '../../systems/index.ts';
import { Choice } from '../../ui/Choice.tsx';
import { useLoaded } from '../../ui/useLoaded.ts';
import type { Kit } from './kit.ts';
import { Problem } from './Page.tsx';
import { ScenarioMap } from './ScenarioMap.tsx';
import './choices.css';

interface Props {
  readonly kit: Kit;
  readonly chosen: string;
  onChoose(id: string): void;
}

/** Stands for a choice that is left to the server. */
export const AT_RANDOM = '';

export function ForceChoice({ kit, seat, chosen, onChoose }: Props & { seat: Seat }): VNode {
  return (
    <div class="force-choice">
      <Choice
        legend="Your force"
        options={forcesFor(kit.forces, seat)}
        chosen={chosen}
        onChoose={onChoose}
        detail={({ summary }) => <small>{summary}</small>}
      />
    </div>
  );
}

/** The force of a seat that no person has. */
export function RivalChoice({ kit, seat, chosen, onChoose }: Props & { seat: Seat }): VNode | null {
  const forces = forcesFor(kit.forces, seat);
  if (forces.length < 2) return null;
  return (
    <div class="rival-choice">
      <Choice
        legend="The opposing force"
        options={[{ id: AT_RANDOM, name: 'At random', summary: 'Find out at the table.' }, ...forces]}
        chosen={chosen}
        onChoose={onChoose}
        detail={({ summary }) => <small>{summary}</small>}
      />
    </div>
  );
}

/** The list of a force's units, drawn by its system. */
export function ForceSheet({ kit, force: id }: { kit: Kit; force: string }): VNode | null {
  const force = kit.forces.find((candidate) => candidate.id === id);
  const { value: skin, error } = useLoaded(() => loadSkin(kit.system.id));
  if (error) return <Problem text={error.message} />;
  return force && skin ? <skin.ForceList force={force} /> : null;
}

export function LayoutChoice({ kit, chosen, onChoose }: Props): VNode | null {
  if (kit.scenario.layouts.length < 2) return null;
  return (
    <div class="layout-choice">
      <Choice
        legend="Terrain"
        options={kit.scenario.layouts}
        chosen={chosen}
        onChoose={onChoose}
        detail={({ id }) => <ScenarioMap kit={kit} layout={id} />}
      />
    </div>
  );
}
