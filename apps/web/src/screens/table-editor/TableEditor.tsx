import type { Problem } from '@sandtable/engine';
import { baseOf } from '@sandtable/engine';
import { INCH } from '@sandtable/geometry';
import { attempt, type LayoutFile, MAT_PICTURE, type TerrainFile } from '@sandtable/systems/files';
import { Image, Undo2 } from 'lucide';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Failure } from '../../components/Failure.tsx';
import { ErrorMessage } from '../../components/Page.tsx';
import { PhotoButton } from '../../components/photo/PhotoButton.tsx';
import { GroundField } from '../../components/terrain/GroundField.tsx';
import { emptiestSpot, twinOf } from '../../components/terrain/moves.ts';
import { Palette } from '../../components/terrain/Palette.tsx';
import { useFetched } from '../../components/useFetched.ts';
import { type TableOption, tableOption } from '../../library/playable.ts';
import { describeProblem } from '../../library/table-problems.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { EditorMap } from './EditorMap.tsx';
import { ExportButtons } from './ExportButtons.tsx';
import { type OpenedTable, type OpenRequest, openTable } from './open-table.ts';
import { PieceFields } from './PieceFields.tsx';
import { SaveButton } from './SaveButton.tsx';
import { UnsavedNote } from './UnsavedNote.tsx';
import { useAutosavedTable } from './useAutosavedTable.ts';
import './TableEditor.css';

/** The battle mat's resolution, along the table's longer side. */
const MAT_PIXELS = 2400;
const PROBLEMS_SHOWN = 2;

export interface EditorProps extends OpenRequest {
  /** Undefined in the workshop, where a table can only be saved. */
  onUse?(table: TableOption): void;
  onSaved?(table: TableOption): void;
  onClose(): void;
}

function Editor(props: EditorProps & { opened: OpenedTable }): VNode {
  const { bundle, opened, onUse, onSaved, onClose } = props;
  const { system } = opened;
  const { scenario } = bundle;
  const { scenery } = system;
  const bounds = { width: scenario.width / INCH, depth: scenario.depth / INCH };
  const matPixelsPerInch = MAT_PIXELS / Math.max(bounds.width, bounds.depth);
  const work = useAutosavedTable(props, opened);
  const { undo, change } = work;
  // A drag is only shown until it is released.
  const [dragged, setDragged] = useState<{ index: number; piece: TerrainFile }>();
  const file = useMemo(
    () =>
      dragged ? { ...work.now, terrain: work.now.terrain.with(dragged.index, dragged.piece) } : work.now,
    [work.now, dragged],
  );
  const table = { system: scenario.system, width: scenario.width, depth: scenario.depth, file };
  const ground = file.ground ?? scenario.ground;
  const [picked, select] = useState<number>();
  const [matProblem, setMatProblem] = useState<string>();
  const layout = useMemo(() => scenery.lay(scenario, file), [file]);
  const problemsOf = (each: LayoutFile): readonly Problem[] =>
    attempt(() => system.readLayout(scenario, each)).problems;
  // The mat would be slow to check at each move.
  const matProblems = useMemo(() => problemsOf(file).filter(({ path }) => path[0] === 'mat'), [file.mat]);
  const problems = useMemo(() => [...problemsOf({ ...file, mat: undefined }), ...matProblems], [file]);
  const faulty = problems.map(({ path }) => path[1]).filter((index) => typeof index === 'number');
  // A piece that is off the table cannot be clicked.
  const selected = picked ?? faulty[0];
  const piece = selected === undefined ? undefined : file.terrain[selected];
  const set = (changes: Partial<LayoutFile>, group?: string): void =>
    change((now) => ({ ...now, ...changes }), group);

  function setPiece(index: number, next: TerrainFile | undefined): void {
    change((now) => ({ ...now, terrain: now.terrain.toSpliced(index, 1, ...(next ? [next] : [])) }));
    select(next && index);
  }

  function add(added: TerrainFile): void {
    const tokens = scenario.tokens.filter(({ at }) => at).map(baseOf);
    const taken = [...[...layout.terrain, ...scenario.zones].map(({ shape }) => shape), ...tokens];
    set({ terrain: [...file.terrain, { ...added, at: emptiestSpot(taken, bounds) }] });
    select(file.terrain.length);
  }

  function openFields(index: number): void {
    select(index);
    requestAnimationFrame(() => document.querySelector<HTMLElement>('.piece-fields input')?.focus());
  }

  /** Turning symmetry off keeps the mirrored twins as ordinary pieces. Turning it on drops the duplicates. */
  function toggleSymmetry(): void {
    const twins = file.symmetric ? file.terrain.map((each) => twinOf(each, bounds)) : [];
    const isTwinOfEarlier = (each: TerrainFile, index: number): boolean =>
      file.terrain
        .slice(0, index)
        .some((other) => other.look === each.look && `${twinOf(other, bounds).at}` === `${each.at}`);
    const kept = file.symmetric
      ? file.terrain
      : file.terrain.filter((each, index) => !isTwinOfEarlier(each, index));
    set({ symmetric: !file.symmetric, terrain: [...kept, ...twins] });
    select(undefined);
  }

  function use(): void {
    if (problems.length > 0) return;
    onUse?.(tableOption(system, scenario, file));
    onClose();
  }

  function saved(key: string, as: LayoutFile): void {
    work.onSaved(file);
    onSaved?.(tableOption(system, scenario, as, key));
  }

  function open(other: LayoutFile): void {
    change(() => other);
    select(undefined);
  }

  return (
    <div class="table-editor">
      <div>
        <EditorMap
          bundle={bundle}
          scenery={scenery}
          file={file}
          layout={layout}
          selected={selected}
          faulty={faulty}
          onSelect={select}
          onOpen={openFields}
          onPiece={setPiece}
          onDrag={setDragged}
        />
        <div class="table-verdict" role="status">
          {problems.length > 0 ? (
            <p class="problem">
              {problems
                .slice(0, PROBLEMS_SHOWN)
                .map((each) => describeProblem(scenery, file, each))
                .join(' ')}
              {problems.length > PROBLEMS_SHOWN && ` And ${problems.length - PROBLEMS_SHOWN} more.`}
            </p>
          ) : (
            <p class="muted">
              {scenery.byLot ??
                'Drag a piece to move it, and its handles to turn or resize it. Keys: arrows, R and Q, + and −, Enter, Delete.'}
            </p>
          )}
        </div>
      </div>
      <div class="table-tools">
        <UnsavedNote {...opened} name={props.layout.name} onOpen={open} />
        <ErrorMessage text={work.problem} />
        <label class="form-field">
          <b>Name</b>
          <input
            dir="auto"
            maxLength={40}
            aria-invalid={problems.some(({ path }) => path[0] === 'name')}
            value={file.name}
            onInput={({ currentTarget }) => set({ name: currentTarget.value }, 'name')}
          />
        </label>
        {!scenery.byLot && (
          <Switch label="The same from both ends" isOn={!!file.symmetric} onSwitch={toggleSymmetry} />
        )}
        {scenery.grounds && (
          <GroundField grounds={scenery.grounds} ground={ground} onChoose={(ground) => set({ ground })} />
        )}
        <div class="button-row">
          <PhotoButton
            frame={{ width: bounds.width * matPixelsPerInch, height: bounds.depth * matPixelsPerInch }}
            limit={MAT_PICTURE}
            onPicture={(mat) => set({ mat })}
            onProblem={setMatProblem}
          >
            <Icon of={Image} /> {file.mat ? 'Change the mat' : 'Add a battle mat'}
          </PhotoButton>
          {file.mat && <Button look="quiet" label="No mat" onClick={() => set({ mat: undefined })} />}
        </div>
        <ErrorMessage text={matProblem} />
        <Palette
          art={bundle.art}
          stock={scenery}
          ground={ground}
          sampleOf={(each) => scenery.lay(scenario, { name: '', terrain: [each] }).terrain.at(-1)}
          onAdd={({ size, ...each }) => add(scenery.byLot ? each : { ...each, size })}
        />
        {piece && selected !== undefined && (
          <PieceFields
            key={selected}
            scenery={scenery}
            piece={piece}
            index={selected}
            problems={problems}
            onChange={(next) => setPiece(selected, next)}
            onCopy={() => add(piece)}
          />
        )}
        <ExportButtons table={table} hasYaml={!scenery.byLot} />
      </div>
      <div class="button-row">
        {onUse && (
          <Button
            look="large primary"
            label="Use this table"
            aria-disabled={problems.length > 0}
            onClick={use}
          />
        )}
        <Button icon={Undo2} label="Undo" disabled={!undo} onClick={undo} />
        <Button label="Clear" onClick={() => set({ terrain: [] })} />
        <SaveButton table={table} source={props.layout.id} onSaved={saved} />
      </div>
    </div>
  );
}

export function TableEditor(props: EditorProps): VNode {
  const { value, error } = useFetched(() => openTable(props));
  return (
    <Dialog class="table-dialog" title="Edit the table" onClose={props.onClose}>
      {value ? <Editor {...props} opened={value} /> : <Failure error={error} />}
    </Dialog>
  );
}
