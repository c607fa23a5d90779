import type { ScenarioDetail } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Failure } from '../../../components/Failure.tsx';
import { ForceSheet } from '../../../components/ForceSheet.tsx';
import { useAction } from '../../../components/useAction.ts';
import { useForceOptions } from '../../../library/options.ts';
import type { IdOrFile } from '../../../transport/api.ts';
import { Button } from '../../../ui/Button.tsx';
import { ForceChoice, optionsFor } from '../../setup/ForceChoice.tsx';

/** A list plays in both seats, so either will do. */
const SEAT = 0;

interface Props {
  readonly detail: ScenarioDetail;

  readonly forceSize: number;
  /** The name of the list that is already in. */
  readonly current: string | undefined;
  handIn(force: IdOrFile): Promise<void>;
  /** Undefined when a list must be handed in. */
  readonly onCancel: (() => void) | undefined;
}

/** Picks, builds or imports a force, and hands it in. */
export function ListForm({ detail, forceSize, current, handIn, onCancel }: Props): VNode {
  const fitting = detail.forces.filter(({ size = 0 }) => size <= forceSize);
  // With no force size, or none made for one so small, it is left to the server to say which will do.
  const options = useForceOptions(
    detail.system.id,
    forceSize > 0 && fitting.length > 0 ? fitting : detail.forces,
  );
  const [wanted, setWanted] = useState<string>();
  const [tried, setTried] = useState<string>();
  const { error, run } = useAction();
  const offered = optionsFor(options, SEAT);
  const chosen =
    offered.find(({ id }) => id === wanted) ??
    offered.findLast(({ force }) => force.name === current) ??
    offered.find(({ force }) => force.size === forceSize) ??
    offered[0];

  // A refusal holds only for that list, under those terms.
  const attempt = `${chosen?.id} ${forceSize}`;

  function submit(): void {
    setTried(attempt);
    if (chosen) void run(() => handIn(chosen.choice));
  }

  return (
    <div class="list-form">
      <div>
        <ForceChoice options={options} seat={SEAT} chosen={chosen?.id ?? ''} onChoose={setWanted} />
        {tried === attempt && <Failure error={error} />}
        <div class="button-row">
          <Button look="large primary" label="Hand in this list" onClick={submit} />
          {onCancel && <Button look="large" label="Keep my list" onClick={onCancel} />}
        </div>
      </div>
      <ForceSheet bundle={detail} force={chosen?.force} />
    </div>
  );
}
