import type { EntryView, ScenarioSummary } from '@sandtable/protocol';
import { ScrollText } from 'lucide';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { CampaignEvent } from '../../../components/campaign/holdings.ts';
import { Failure } from '../../../components/Failure.tsx';
import { type LiveCrew, useOwnCrew } from '../../../transport/campaigns.ts';
import type { LiveEntry } from '../../../transport/tournaments.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Entered } from '../entry/OwnPart.tsx';
import { Challenges } from './Challenges.tsx';
import { LazyCrew } from './LazyCrew.tsx';
import { isInTheRunning, nextMove } from './next-move.ts';
import { Steps } from './Steps.tsx';

interface Props {
  readonly view: CampaignEvent;
  readonly entry: EntryView;
  readonly scenarios: readonly ScenarioSummary[];
  readonly change: LiveEntry['change'];
  /** The crew has moved on, so the rest of the page should catch up. */
  onProgress(): void;
}

/** An entrant's part in a campaign: what to do next, and the means to do it. */
export function OwnCampaign({ onProgress, ...props }: Props): VNode {
  const { view, entry, scenarios } = props;
  const live = useOwnCrew(view.id);
  const [isReading, setReading] = useState(false);
  const { value: crew } = live;
  useEffect(onProgress, [crew?.step?.turn, crew?.table?.stage]);
  if (crew === undefined)
    return live.error ? <Failure error={live.error} /> : <h2 tabIndex={-1}>Fetching your crew…</h2>;

  const isFree =
    crew && !crew.step && !crew.table && !crew.cannotChallenge && isInTheRunning(view, entry, crew);
  const change: LiveEntry['change'] = (body) => props.change(body).then(live.reload);
  // What was pressed has gone, so the keys go on from the heading.
  const challenge: LiveCrew['challenge'] = (body) =>
    live.challenge(body).then(() => document.querySelector<HTMLElement>('.own-step h2')?.focus());
  const table = crew?.table;

  return (
    <Entered
      {...props}
      change={change}
      step={nextMove(view, entry, crew)}
      game={table?.game}
      hidesLists={!!table || !!entry.pairing}
      extra={crew && <Button icon={ScrollText} label="Your crew" onClick={() => setReading(true)} />}
    >
      {isFree && <Challenges view={view} crew={crew} send={challenge} />}
      {crew && <Steps view={view} crew={crew} live={live} scenarios={scenarios} />}
      {isReading && (
        <Dialog title={String(crew?.force.name)} class="crew-dialog" onClose={() => setReading(false)}>
          <LazyCrew tournament={view.id} entrant={entry.entrant.id} isOwn />
        </Dialog>
      )}
    </Entered>
  );
}
