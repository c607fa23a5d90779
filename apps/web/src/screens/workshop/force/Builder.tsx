import { type Path, type Problem, pathText } from '@sandtable/engine';
import {
  attempt,
  type FileData,
  type ForceFormat,
  fieldingWarning,
  fileOf,
  type OpenSystem,
  picturesIn,
  type Shape,
  shapeOf,
  unitsIn,
} from '@sandtable/systems/files';
import { Download, Link, ScrollText, Undo2 } from 'lucide';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { pageUrl } from '../../../browser/address.ts';
import { ErrorMessage, Page } from '../../../components/Page.tsx';
import { displayName, uniqueName } from '../../../library/names.ts';
import { readyMadeForces } from '../../../library/ready-made.ts';
import type { OpenItem } from '../../../library/saving/open-item.ts';
import { exportForce } from '../../../library/transfer.ts';
import { Button } from '../../../ui/Button.tsx';
import { capitalised } from '../../../ui/capitalise.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { Removed } from '../Removed.tsx';
import { SavedMark } from '../SavedMark.tsx';
import { ShareDialog } from '../share/ShareDialog.tsx';
import { useSaved } from '../useSaved.ts';
import { type Binding, changedAt, childOf, editList, isUnder, valueAt } from './form/binding.ts';
import { Fields } from './form/Fields.tsx';
import { Meters } from './Meters.tsx';
import { PhaseNotice } from './PhaseNotice.tsx';
import { Roster } from './Roster.tsx';
import { Story } from './Story.tsx';
import { UnitSheet } from './UnitSheet.tsx';
import { useUndo } from './useUndo.ts';
import './Builder.css';

/** The key of a unit's roster, and the unit's index in it. */
type Place = readonly [roster: string, index: number];

interface Removal {
  readonly name: string;
  readonly place: Place;
  readonly unit: FileData;
}

/** Moves each picture's problems from the file's `pictures` list to its unit, where the builder shows the picture. */
function onUnits(problems: readonly Problem[], draft: FileData, format: ForceFormat): Problem[] {
  const pictures = picturesIn(draft, format);
  return problems.flatMap(({ path, text }) => {
    const unit = path[0] === 'pictures' && pictures[Number(path[1])]?.path;
    if (!unit) return { path, text: pathText(path) === 'pictures' ? `its list of pictures ${text}` : text };
    if (path[2] === 'image') return { path: [...unit, 'picture'], text: `its picture ${text}` };
    // A problem with a picture's `unit` key may only repeat one with the unit's name.
    const isRepeat = problems.some((other) => isUnder(other, [...unit, 'name']));
    return isRepeat
      ? []
      : { path: [...unit, 'picture'], text: 'another of that name has a different picture' };
  });
}

/** A problem in the form's own words: the unit's name and the field's label, not their keys. */
function describe({ path, text }: Problem, force: Binding): string {
  const names: string[] = [];
  let binding = force;
  for (const step of path) {
    const { properties, prefixItems, items, anyOf } = binding.shape;
    const shape: Shape =
      (properties ?? anyOf?.find((form) => form.properties)?.properties)?.[step] ??
      prefixItems?.[Number(step)] ??
      (items || {});
    binding = childOf(binding, step, shape);
    if (!shape.items) names.push(shape.title ?? Object(binding.value).name ?? '');
  }
  const place = names.filter(Boolean).join(', ');
  return place ? `${place}: ${text}` : capitalised(text);
}

export function Builder({ system, item }: { system: OpenSystem; item: OpenItem }): VNode {
  const format = system.formats.force;
  const { key: savedKey, contents, isSaved, problem, change } = useSaved('force', item);
  const { draft } = contents;
  const [isSharing, setSharing] = useState(false);
  const [[openRoster, openIndex], open] = useState<Place>([format.rosters[0] ?? '', 0]);
  const [removed, setRemoved] = useState<readonly Removal[]>([]);
  const games = system.stories?.gamesOf(draft);
  // Undo is cleared when the story moves on, since an older step could take back what was won or rolled.
  const undo = useUndo<{ opened: Place; removed: readonly Removal[] }>(system.stories?.progressOf(draft));
  const unitsOf = (force: FileData): FileData[] => format.rosters.flatMap((key) => unitsIn(force[key]));
  const templates = useMemo(
    () => readyMadeForces(system).map(({ name, draft: force }) => ({ name, units: unitsOf(force) })),
    [],
  );
  const { value, problems } = useMemo(() => attempt(() => system.readForce(fileOf(draft, format))), [draft]);
  const warning = value && problems.length === 0 ? fieldingWarning(system, value) : undefined;

  const force: Binding = {
    shape: shapeOf(format.schema),
    value: draft,
    path: [],
    problems: onUnits(problems, draft, format),
    edit(path, edit) {
      const before = valueAt(draft, path);
      const isTyping =
        document.activeElement?.matches('textarea, input:not([type=checkbox], [type=file])') ?? false;
      undo.record({ path, before, view: { opened: [openRoster, openIndex], removed } }, isTyping);
      write(path, edit);
    },
  };
  const part = (key: string): Binding => childOf(force, key, force.shape.properties?.[key] ?? {});

  function write(path: Path, edit: (value: unknown) => unknown): void {
    change((now) => ({ draft: changedAt(now.draft, path, edit) as FileData }));
  }

  function stepBack(): void {
    if (!undo.latest) return;
    const { path, before, view } = undo.latest;
    undo.dropLatest();
    write(path, () => before);
    open(view.opened);
    setRemoved(view.removed);
  }

  function add([roster, index]: Place, unit: FileData): void {
    const taken = unitsOf(draft).map(({ name }) => name);
    const name = uniqueName(String(unit.name ?? ''), taken);
    editList(part(roster), (units) => units.toSpliced(index, 0, { ...unit, name }));
    show([roster, Math.min(index, unitsIn(draft[roster]).length)]);
  }

  function putBack(removal: Removal): void {
    add(removal.place, removal.unit);
    setRemoved(removed.filter((each) => each !== removal));
  }

  function remove(): void {
    const units = unitsIn(draft[openRoster]);
    const unit = units[openIndex] ?? {};
    setRemoved([...removed, { name: displayName(unit), place: [openRoster, openIndex], unit }]);
    editList(part(openRoster), (all) => all.toSpliced(openIndex, 1));
    open([openRoster, Math.max(0, Math.min(openIndex, units.length - 2))]);
  }

  function show([roster, index]: Path): void {
    if (typeof index !== 'number' || !format.rosters.includes(String(roster))) return;
    open([String(roster), index]);
    // Beside a long list, or under it on a phone, the unit's sheet may be out of view.
    document.querySelector('.unit-sheet > header')?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <Page title={displayName(draft)} class="builder">
      <header class="page-heading">
        <div>
          <p class="eyebrow">
            Your {system.name} {format.noun}
          </p>
          <h1>
            <bdi>{displayName(draft)}</bdi>
          </h1>
        </div>
        <div class="button-row">
          {games && (
            <a class="button" href={pageUrl(`/roster/${savedKey}`)}>
              <Icon of={ScrollText} /> Roster
            </a>
          )}
          <Button icon={Link} label="Share" onClick={() => setSharing(true)} />
          <Button icon={Download} label="Export" onClick={() => exportForce(draft, system)} />
          <a class="button" href={pageUrl('/workshop')}>
            Workshop
          </a>
          <a class="button primary" href={pageUrl('/')}>
            Find a game
          </a>
        </div>
      </header>
      <div class="sheet builder-status">
        <Meters meters={format.meters(draft)} />
        <div role="status">
          {force.problems.length === 0 && !problem && !warning && (
            <p class="builder-ready">
              <SavedMark isSaved={isSaved} />
            </p>
          )}
          {force.problems.slice(0, 3).map((each) => (
            <button
              key={describe(each, force)}
              type="button"
              class="bare-button problem"
              onClick={() => show(each.path)}
            >
              {describe(each, force)}
            </button>
          ))}
          <ErrorMessage text={problem ?? warning} />
        </div>
        <Button icon={Undo2} label="Undo" aria-disabled={!undo.latest} onClick={stepBack} />
      </div>
      {system.stories && !!games?.length && (
        <PhaseNotice stories={system.stories} draft={draft} forceKey={savedKey} />
      )}
      <section class="sheet builder-front" aria-label={`The ${format.noun}`}>
        <Fields binding={force} except={[...format.rosters, 'story']} />
      </section>
      <div class="sheet">
        {format.rosters.map((key) => (
          <Roster
            key={key}
            binding={part(key)}
            format={format}
            open={key === openRoster ? openIndex : undefined}
            templates={templates}
            onOpen={(index) => show([key, index])}
            onAdd={(unit) => add([key, unitsIn(draft[key]).length], unit)}
          />
        ))}
        <Removed items={removed} onPutBack={putBack} />
      </div>
      <UnitSheet
        roster={part(openRoster)}
        index={openIndex}
        onCopy={(unit) => add([openRoster, openIndex + 1], unit)}
        onRemove={remove}
        onOpen={(index) => open([openRoster, index])}
      />
      {games && <Story binding={part('story')} games={games} />}
      {isSharing && (
        <ShareDialog
          item={{ kind: 'force', key: savedKey }}
          hasProblems={problems.length > 0}
          onClose={() => setSharing(false)}
        />
      )}
    </Page>
  );
}
