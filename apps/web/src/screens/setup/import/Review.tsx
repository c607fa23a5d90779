import { isEditable, loadSystem } from '@sandtable/systems/files';
import { type Answers, type ArmyList, importList, targetsFor } from '@sandtable/systems/lists';
import { Check, TriangleAlert } from 'lucide';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Failure } from '../../../components/Failure.tsx';
import { useNavigatingRequest } from '../../../components/useNavigatingRequest.ts';
import type { RememberedBases } from '../../../library/bases.ts';
import { withCopyId } from '../../../library/copy-id.ts';
import { saveForce } from '../../../library/transfer.ts';
import { Choice } from '../../../ui/Choice.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { startAlone } from '../start.ts';
import type { Destination } from './destination.ts';
import { Questions } from './Questions.tsx';
import { Remarks } from './Remarks.tsx';
import { UnitsRead } from './UnitsRead.tsx';

interface Props {
  readonly list: ArmyList;
  readonly bases: RememberedBases;
  readonly destination: Destination;
  onDone(): void;
}

const TRY = 'try';

/** What was read, what was guessed and what is left to play by hand. Nothing is stored until the player accepts it. */
export function Review({ list, destination, bases, onDone }: Props): VNode {
  const targets = useMemo(() => targetsFor(list), [list]);
  const [system, setSystem] = useState(destination.system ?? targets[0]?.id ?? '');
  const remembered = bases.sizes;
  const [given, setGiven] = useState<Answers>({});
  const [name, setName] = useState<string>();
  const { busy, error, submit } = useNavigatingRequest();
  const answers = { ...given, bases: { ...remembered, ...given.bases } };
  const { file, force, questions, remarks, problems, models, check } = useMemo(
    () => importList(list, system, answers),
    [system, given],
  );
  const isPlayable = problems.length === 0;
  const isRefereed = targets.find(({ id }) => id === system)?.isRefereed ?? false;
  const use = destination.system ? 'Use this force' : 'Save to my Workshop';

  async function save(isToTry: boolean): Promise<string | undefined> {
    const rules = await loadSystem(system);
    const named = { ...file, name: name?.trim() || String(file.name) };
    if (!isEditable(rules.formats.force, named))
      throw new Error('The Workshop could not open it. Mend the list in its own builder.');
    // The game comes first, so that a second press after a failure does not save the force twice.
    const path = isToTry
      ? await startAlone(rules.scenarios[0]?.id ?? '', { force: withCopyId(named) })
      : undefined;
    const saved = await saveForce(rules, named);
    if (given.bases) await bases.add(given.bases);
    await destination.onSaved({ ...saved, name: named.name, isPlayable });
    if (!path) onDone();
    return path;
  }

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    // The guest's page is itself a form, which would join the game.
    event.stopPropagation();
    submit(() => save(event.submitter?.getAttribute('name') === TRY));
  }

  return (
    <form class="import-form" onSubmit={onSubmit}>
      {/* It takes the focus, since the name's field would bring up a phone's keyboard. */}
      <p
        class={check.isOff ? 'card import-points is-off' : 'card import-points'}
        role="status"
        tabIndex={-1}
        autofocus
      >
        <Icon of={check.isOff ? TriangleAlert : Check} /> {check.text}
      </p>
      {!isPlayable && (
        <div class="card stack" role="alert">
          <b>It breaks a limit of its game, and must be mended in the Workshop before it can play.</b>
          <ul class="problem">
            {problems.map((text, index) => (
              <li key={index}>{text}</li>
            ))}
          </ul>
        </div>
      )}
      <div class="import-columns">
        <div>
          <label class="stack">
            <b>Name</b>
            <input
              dir="auto"
              maxLength={40}
              value={name ?? String(file.name)}
              onInput={({ currentTarget }) => setName(currentTarget.value)}
            />
            <small class="muted" dir="auto">
              {String(file.summary)}
            </small>
          </label>
          {!destination.system && targets.length > 1 && (
            <Choice
              legend="Import it as"
              options={targets}
              chosen={system}
              onChoose={setSystem}
              detail={({ isRefereed }) => (
                <small>{isRefereed ? 'The referee applies its rules' : 'You apply its rules'}</small>
              )}
            />
          )}
          <UnitsRead key={system} list={list} system={system} force={force} file={file} models={models} />
        </div>
        <div>
          <Questions questions={questions} remembered={remembered} given={given} onAnswer={setGiven} />
          <Remarks remarks={remarks} isRefereed={isRefereed} />
        </div>
      </div>
      <div class="import-foot">
        <Failure error={error} />
        <button type="submit" class="button large primary" aria-disabled={busy}>
          {isPlayable ? use : 'Save it, to be mended'}
        </button>
        {!destination.system && !isRefereed && isPlayable && (
          <button type="submit" name={TRY} class="button large" aria-disabled={busy}>
            Save, and put it on a table
          </button>
        )}
      </div>
    </form>
  );
}
