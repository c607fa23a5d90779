import type { Layout } from '@sandtable/engine';
import { Dices, PencilRuler } from 'lucide';
import type { ComponentType, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Choice as Chosen } from '../../net/api.ts';
import { type TableOption, useTableOptions } from '../../shelf/options.ts';
import { withFiles } from '../../shelf/with-files.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Icon } from '../../ui/Icon.tsx';
import type { EditorProps } from '../../workshop/table/TableEditor.tsx';
import { isSolo, type Kit } from './kit.ts';
import { whyNotLoaded } from './Notice.tsx';
import { Problem } from './Page.tsx';
import { ScenarioMap } from './ScenarioMap.tsx';
import './choices.css';

interface Props {
  readonly kit: Kit;
  readonly chosen: Layout;
  /** The game that has the chosen layout's mat, if it is in one. */
  readonly game?: string;
  onChoose(layout: Layout, choice: Chosen): void;
}

const UNSAVED = 'not saved';

function isSame(a: Layout, b: Layout): boolean {
  if (!a.custom || !b.custom) return a.id === b.id && a.custom === b.custom;
  return a.name === b.name && JSON.stringify(a.terrain) === JSON.stringify(b.terrain);
}

export function LayoutChoice({ kit, chosen, game, onChoose }: Props): VNode {
  const [options, reload] = useTableOptions(kit.scenario);
  const [editor, setEditor] = useState<{ Editor: ComponentType<EditorProps> }>();
  const [problem, setProblem] = useState<string | Error>();
  // So that closing the editor by a slip loses nothing.
  const draft = useRef<EditorProps['draft']>(undefined);
  const current = options.find(({ layout }) => isSame(layout, chosen));
  const tiles = [...options, ...(current ? [] : [{ id: UNSAVED, layout: chosen, problem: undefined }])];

  function choose(option: TableOption | undefined): void {
    setProblem(option?.problem && `That table does not suit this scenario: ${option.problem}.`);
    if (!option || option.problem) return;
    draft.current = undefined;
    onChoose(option.layout, option.choice);
  }

  async function withTools(
    use: (tools: typeof import('../../workshop/table/tools.ts')) => Promise<void>,
  ): Promise<void> {
    await withFiles(() => import('../../workshop/table/tools.ts'))
      .then(use)
      .catch(setProblem);
  }

  const roll = (): Promise<void> => withTools(async ({ rollTable }) => choose(await rollTable(kit.scenario)));
  const edit = (): Promise<void> => withTools(async ({ TableEditor }) => setEditor({ Editor: TableEditor }));

  return (
    <div class="layout-choice">
      <Choice
        legend="Terrain"
        options={tiles.map((tile) => ({ ...tile, name: tile.layout.name }))}
        chosen={current?.id ?? UNSAVED}
        onChoose={(id) => choose(options.find((option) => option.id === id))}
        detail={({ layout }) => <ScenarioMap kit={kit} layout={layout} />}
      />
      <p class="choice-tools">
        {/* A solo scenario draws its town at random as it is. */}
        {!isSolo(kit) && (
          <button type="button" class="button quiet" onClick={roll}>
            <Icon of={Dices} /> Roll a random table
          </button>
        )}
        <button type="button" class="button quiet" onClick={edit}>
          <Icon of={PencilRuler} /> Edit the table
        </button>
      </p>
      <Problem text={problem instanceof Error ? whyNotLoaded(problem) : problem} />
      {editor && (
        <editor.Editor
          kit={kit}
          layout={chosen}
          game={game}
          draft={draft.current}
          onDraft={(file) => {
            draft.current = file;
          }}
          onUse={choose}
          onClose={() => {
            setEditor(undefined);
            reload();
          }}
        />
      )}
    </div>
  );
}
