import { loadSystem } from '@sandtable/systems/files';
import { Copy } from 'lucide';
import type { VNode } from 'preact';
import { Failure } from '../../../components/Failure.tsx';
import { CrewSheet } from '../../../components/story/CrewSheet.tsx';
import { useFetched } from '../../../components/useFetched.ts';
import { useNavigatingRequest } from '../../../components/useNavigatingRequest.ts';
import { saveForce } from '../../../library/transfer.ts';
import { getCrew } from '../../../transport/campaigns.ts';
import { Button } from '../../../ui/Button.tsx';

export interface Props {
  readonly tournament: string;
  readonly entrant: string;
  readonly isOwn: boolean;
}

/** A crew's sheet, as it is when this appears. */
export function FetchedCrew({ tournament, entrant, isOwn }: Props): VNode {
  const { value, error } = useFetched(async () => {
    const { force, system } = await getCrew(tournament, entrant);
    return { force, system: await loadSystem(system) };
  });
  const copying = useNavigatingRequest();
  if (!value) return error ? <Failure error={error} /> : <p role="status">Fetching the crew…</p>;
  const copy = async (): Promise<string | undefined> => (await saveForce(value.system, value.force)).path;
  return (
    <>
      <CrewSheet {...value} isOwn={isOwn} />
      {isOwn && (
        <div class="button-row no-print">
          <Button icon={Copy} label="Copy to my Workshop" onClick={() => copying.submit(copy)} />
          <span class="small-print">The copy goes its own way, and changes nothing here.</span>
          <Failure error={copying.error} />
        </div>
      )}
    </>
  );
}
