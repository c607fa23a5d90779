import type { OpenState } from '@sandtable/systems/open';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pageUrl } from '../../../../browser/address.ts';
import { importWithZod } from '../../../../browser/import-with-zod.ts';
import { Failure } from '../../../../components/Failure.tsx';
import { Button } from '../../../../ui/Button.tsx';
import type { SavedSetUp } from './save-set-up.ts';

/** Puts the table in the library, as a scenario. */
export function SaveSetUp({ state }: { state: OpenState }): VNode {
  const [name, setName] = useState('My set-up');
  const [saved, setSaved] = useState<SavedSetUp>();
  const [error, setError] = useState<Error>();

  function save(event: SubmitEvent): void {
    event.preventDefault();
    setError(undefined);
    importWithZod(() => import('./save-set-up.ts'))
      .then(({ saveSetUp }) => saveSetUp(state, name.trim()))
      .then(setSaved, setError);
  }

  return (
    <form class="table-form save-set-up" onSubmit={save}>
      <label class="form-field form-name">
        <small class="muted">Name of the set-up</small>
        <input
          dir="auto"
          required
          pattern=".*\S.*"
          maxLength={40}
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
      </label>
      <button type="submit" class="button" data-once>
        Save this set-up
      </button>
      <p class="small-print" role="status">
        {!saved && 'It keeps the table, terrain, zones and face-up markers.'}
        {saved?.path && (
          <>
            Saved in your Workshop.{' '}
            <a href={pageUrl(saved.path)} target="_blank" rel="noopener">
              Play, share or export it
            </a>
          </>
        )}
        {saved?.problem && (
          <span class="problem">
            It was not saved. {saved.problem} <Button label="Download it" onClick={saved.download} />
          </span>
        )}
      </p>
      <Failure error={error} />
    </form>
  );
}
