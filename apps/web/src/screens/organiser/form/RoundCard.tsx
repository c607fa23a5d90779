import type { Layout } from '@sandtable/engine';
import { Mountain, X } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Failure } from '../../../components/Failure.tsx';
import { ScenarioMap } from '../../../components/ScenarioMap.tsx';
import { loadBundle, type ScenarioBundle } from '../../../components/scenario-bundle.ts';
import { useFetched } from '../../../components/useFetched.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Switch } from '../../../ui/Switch.tsx';
import { LayoutChoice } from '../../setup/LayoutChoice.tsx';
import { SettingFields } from '../../setup/SettingFields.tsx';
import type { Catalogue } from './catalogue.ts';
import { type RoundChoice, roundOn } from './rounds.ts';
import type { SavedScenario } from './saved-scenarios.ts';

interface Props {
  readonly number: number;
  readonly round: RoundChoice;
  readonly catalogue: Catalogue;
  readonly isPlayed: boolean;
  onChange(round: RoundChoice): void;
  readonly onRemove: (() => void) | undefined;
}

/** The menu's value for a scenario that only the server has. */
const KEPT = 'kept';

function menuValueOf({ saved, scenario }: RoundChoice): string {
  if (saved) return `saved:${saved}`;
  return scenario && !scenario.custom ? scenario.id : KEPT;
}

function ScenarioMenu({ number, round, catalogue: { shelves, saved }, onChange }: Props): VNode {
  const groups = [
    ...shelves.map(({ name, scenarios }) => ({ name, rounds: scenarios.map((each) => roundOn(each)) })),
    { name: 'Your library', rounds: saved.map(({ key, bundle }) => roundOn(bundle.scenario, false, key)) },
  ].filter(({ rounds }) => rounds.length > 0);
  const offered = new Map(groups.flatMap(({ rounds }) => rounds.map((each) => [menuValueOf(each), each])));
  const option = (each: RoundChoice): VNode => (
    <option key={menuValueOf(each)} value={menuValueOf(each)}>
      {each.scenario?.name}
    </option>
  );
  return (
    <select
      aria-label={`Scenario of round ${number}`}
      value={menuValueOf(round)}
      onChange={(event) =>
        onChange({
          ...(offered.get(event.currentTarget.value) ?? round),
          isHidden: round.isHidden,
          isInCut: round.isInCut,
        })
      }
    >
      {!offered.has(menuValueOf(round)) && option(round)}
      {groups.map(({ name, rounds }) => (
        <optgroup key={name} label={name}>
          {rounds.map(option)}
        </optgroup>
      ))}
    </select>
  );
}

/** Undefined for a table of the organiser's own that only the server has. */
function layoutOf(
  { table, layout }: RoundChoice,
  { scenario: { layouts } }: ScenarioBundle,
): Layout | undefined {
  return table?.layout ?? (layout ? layouts.find(({ id }) => id === layout.id) : layouts[0]);
}

function TableDialog({
  number,
  round,
  bundle,
  onChange,
  onClose,
}: Props & { bundle: ScenarioBundle; onClose(): void }): VNode {
  const layout = layoutOf(round, bundle) ?? bundle.scenario.layouts[0];
  const settings = bundle.scenario.settings?.map((each) => ({
    ...each,
    value: round.settings?.[each.id] ?? each.value,
  }));
  const change = (part: Partial<RoundChoice>): void =>
    onChange({ ...round, keep: undefined, layout: layout && { id: layout.id, name: layout.name }, ...part });
  return (
    <Dialog
      class="organiser-table-dialog"
      title={`Round ${number}: ${bundle.scenario.name}`}
      onClose={onClose}
    >
      <p class="muted" dir="auto">
        {bundle.scenario.summary}
      </p>
      <SettingFields
        settings={settings}
        onSet={(id, value) => change({ settings: { ...round.settings, [id]: value } })}
      />
      {layout && (
        <LayoutChoice
          bundle={bundle}
          chosen={layout}
          onChoose={(chosen, choice) => change({ table: { layout: chosen, choice } })}
        />
      )}
      <Button look="primary" label="Done" onClick={onClose} />
    </Dialog>
  );
}

/** The round's map, and the button that changes it. */
function Table({ bundle, ...props }: Props & { bundle: ScenarioBundle | undefined }): VNode {
  const { number, round } = props;
  const [isOpen, setOpen] = useState(false);
  const layout = bundle && layoutOf(round, bundle);
  const name = (layout ?? round.layout)?.name ?? 'Table';
  return (
    <>
      <div class="organiser-round-map">
        {bundle && layout && <ScenarioMap bundle={bundle} layout={layout} />}
      </div>
      <Button
        icon={Mountain}
        label={<bdi class="one-line">{name}</bdi>}
        aria-label={`Table of round ${number}: ${name}`}
        disabled={!bundle}
        onClick={() => setOpen(true)}
      />
      {isOpen && bundle && <TableDialog {...props} bundle={bundle} onClose={() => setOpen(false)} />}
    </>
  );
}

function ShippedTable({ id, ...props }: Props & { id: string }): VNode {
  const { value: bundle, error } = useFetched(() => loadBundle(id));
  return (
    <>
      <Table {...props} bundle={bundle} />
      <Failure error={error} />
    </>
  );
}

/** Once a round is saved, the event knows its scenario only by id and name. */
function inLibrary(
  { saved, scenario }: RoundChoice,
  library: readonly SavedScenario[],
): SavedScenario | undefined {
  if (saved) return library.find(({ key }) => key === saved);
  const alike = library.filter(
    ({ bundle }) => bundle.scenario.id === scenario?.id && bundle.scenario.name === scenario.name,
  );
  return alike.length === 1 ? alike[0] : undefined;
}

function OwnTable(props: Props): VNode {
  const own = inLibrary(props.round, props.catalogue.saved);
  return (
    <Table
      {...props}
      bundle={own?.bundle}
      onChange={(round) => props.onChange({ ...round, saved: own?.key })}
    />
  );
}

export function RoundCard(props: Props): VNode {
  const { number, round, isPlayed, onChange, onRemove } = props;
  const { scenario } = round;
  return (
    <li>
      <fieldset class="organiser-round" aria-label={`Round ${number}`} disabled={isPlayed}>
        <header>
          <h3>Round {number}</h3>
          {isPlayed && <span class="small-print">Begun</span>}
          {!isPlayed && round.isInCut && <span class="small-print">Knockout</span>}
          {!isPlayed && onRemove && (
            <IconButton look="quiet" icon={X} label={`Remove round ${number}`} data-once onClick={onRemove} />
          )}
        </header>
        <ScenarioMenu {...props} />
        {scenario && !scenario.custom ? (
          <ShippedTable key={scenario.id} id={scenario.id} {...props} />
        ) : (
          <OwnTable {...props} />
        )}
        <Switch
          label="Hidden until the round"
          isOn={round.isHidden}
          onSwitch={(isHidden) => onChange({ ...round, isHidden })}
        />
      </fieldset>
    </li>
  );
}
