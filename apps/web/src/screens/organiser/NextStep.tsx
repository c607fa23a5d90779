import { count } from '@sandtable/engine';
import { Download, Send, Shuffle } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pageUrl } from '../../browser/address.ts';
import { draftRound, publishRound } from '../../transport/organiser.ts';
import { tournamentPath } from '../../transport/tournaments.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { ActionBar } from './ActionBar.tsx';
import { describeLeftOut, nextRoundOf, nextStepOf } from './next-step.ts';
import type { Tab } from './tabs.ts';
import type { PartProps } from './useRequest.ts';

interface Props extends PartProps {
  readonly tab: Tab;
  onTab(tab: Tab): void;
}

/** Its question goes with the draft, so what is confirmed is what was reviewed. */
function PublishButtons({ event: { view }, request, onTab }: Props): VNode {
  const [isAsking, setAsking] = useState(false);
  const { id, draft, rounds } = view;
  const title = `Publish ${nextRoundOf(view)}`;
  const consequences = [
    `This makes ${count(draft?.tables.length ?? 0, 'game')} and tells the players. It cannot be undone.`,
    rounds.length === 0 && 'Lists are locked, and the format, scoring, force size and delay are fixed.',
    describeLeftOut(view),
  ];
  return (
    <>
      <Button
        look="large"
        label="Discard"
        onClick={() =>
          request.send(
            () => draftRound(id, { discard: true }),
            () => onTab('Tables'),
          )
        }
      />
      <Button
        look="large primary"
        icon={Send}
        label={request.isBusy ? 'Working…' : title}
        aria-disabled={request.isBusy}
        onClick={() => setAsking(!request.isBusy)}
      />
      {isAsking && (
        <Confirm
          title={title}
          text={consequences.filter(Boolean).join(' ')}
          no="Not yet"
          onYes={() =>
            request.send(
              () => publishRound(id, rounds.length + 1),
              () => onTab('Tables'),
            )
          }
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

function PairButton({ event: { view }, request, onTab, look }: Props & { look: string }): VNode {
  return (
    <Button
      look={look}
      icon={Shuffle}
      label={request.isBusy ? 'Working…' : `Pair ${nextRoundOf(view)}`}
      aria-disabled={request.isBusy}
      onClick={() =>
        request.isBusy ||
        request.send(
          () => draftRound(view.id),
          () => onTab('Tables'),
        )
      }
    />
  );
}

export function NextStep(props: Props): VNode {
  const {
    event: { view },
    tab,
    onTab,
  } = props;
  const { kind, title, text } = nextStepOf(view);
  const leadTo = (other: Tab, label: string, look = 'large primary'): VNode | false =>
    tab !== other && <Button look={look} label={label} onClick={() => onTab(other)} />;
  return (
    <ActionBar name="Next step" title={title} text={text}>
      {kind === 'invite' && leadTo('Entrants', 'Go to the entrants')}
      {kind === 'read-lists' && !view.cannotPair && <PairButton {...props} look="large" />}
      {kind === 'read-lists' && leadTo('Entrants', 'Go to the lists')}
      {kind === 'pair' && <PairButton {...props} look="large primary" />}
      {kind === 'publish' && (leadTo('Tables', 'See the pairings') || <PublishButtons {...props} />)}
      {kind === 'wait' && leadTo('Tables', 'See the tables', 'large')}
      {kind === 'rule' && leadTo('Tables', 'See the tables')}
      {kind === 'over' && (
        <a class="button large" href={pageUrl(`/api/${tournamentPath(view.id)}/standings.csv`)} download>
          <Icon of={Download} /> Standings as CSV
        </a>
      )}
      {kind === 'over' && leadTo('Standings', 'See the standings')}
    </ActionBar>
  );
}
