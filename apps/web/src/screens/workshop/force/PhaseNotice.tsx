import type { FileData, Stories } from '@sandtable/systems/files';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { PhaseLink } from '../../../components/story/PhaseLink.tsx';
import { useLoaded } from '../../../ui/useLoaded.ts';

interface Props {
  readonly stories: Stories;
  readonly draft: FileData;
  readonly forceKey: string;
}

export function PhaseNotice({ stories, draft, forceKey }: Props): VNode | null {
  const { value: campaign } = useLoaded(stories.loadCampaign);
  const isWaiting = useMemo(() => !!campaign?.stepOf(draft), [campaign, draft]);
  const unsettled = useMemo(() => isWaiting && campaign?.cardsOf(draft)?.unsettled, [isWaiting, draft]);
  if (!isWaiting) return null;
  return (
    <p class="button-row builder-phase">
      <PhaseLink forceKey={forceKey} />
      <span class="muted">Its latest winnings are spent there. It can play on meanwhile.</span>
      {unsettled && (
        <span>
          <b>{unsettled}</b> New games already allow for that, and the Story Phase will enter it below.
        </span>
      )}
    </p>
  );
}
