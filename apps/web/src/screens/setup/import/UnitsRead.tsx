import { count, type Force } from '@sandtable/engine';
import { type FileData, unitsIn } from '@sandtable/systems/files';
import { type ArmyList, type ListUnit, summaryOf } from '@sandtable/systems/lists';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { loadSkin } from '../../../systems/index.ts';
import { Lazy } from '../../../ui/Lazy.tsx';

interface Props {
  readonly list: ArmyList;
  readonly system: string;
  readonly file: FileData;
  /** Undefined if its file is not well formed. */
  readonly force: Force | undefined;
  /** As the player has corrected them. */
  readonly models: ReadonlyMap<ListUnit, number> | undefined;
}

/** A force's list leaves out the text of an open table's cards. */
function CardTexts({ file }: Pick<Props, 'file'>): VNode {
  const cards = unitsIn(file.units).flatMap((unit) => [unit, ...unitsIn(unit.others)]);
  return (
    <>
      {cards
        .filter(({ text }) => text)
        .map(({ name, text }, index) => (
          <p key={index} class="import-text small-print" dir="auto">
            <b>{String(name)}</b>
            {`\n${text}`}
          </p>
        ))}
    </>
  );
}

export function UnitsRead({ list, system, file, force, models: corrected }: Props): VNode {
  const [showsCards, setShowsCards] = useState(false);
  const units = summaryOf(list).units.map((row, index) => {
    const unit = list.units[index];
    return { ...row, models: row.models && ((unit && corrected?.get(unit)) ?? row.models) };
  });
  const terrain = list.units.filter(({ isTerrain }) => isTerrain).length;
  const models = units.reduce((total, unit) => total + (unit.models ?? Number.NaN), 0);
  const counts = [
    count(units.length - terrain, 'unit'),
    models > 0 && count(models, 'model'),
    terrain > 0 && count(terrain, 'piece of terrain', 'pieces of terrain'),
  ];
  return (
    <section class="stack" aria-label="Read">
      <h3>Read: {counts.filter(Boolean).join(', ')}</h3>
      <table class="import-units">
        <thead>
          <tr>
            <th>Unit</th>
            <th>Models</th>
            <th>Points</th>
          </tr>
        </thead>
        <tbody>
          {units.map((unit, index) => (
            <tr key={index}>
              <td dir="auto">{unit.name}</td>
              <td>{unit.models || '–'}</td>
              <td>{unit.points ?? '–'}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {force && (
        <details onToggle={({ currentTarget }) => setShowsCards(currentTarget.open)}>
          <summary>Their profiles and rules</summary>
          {showsCards && <Lazy load={async () => (await loadSkin(system)).ForceList} props={{ force }} />}
          {showsCards && <CardTexts file={file} />}
        </details>
      )}
    </section>
  );
}
