import type { CrewChallenge } from '@sandtable/protocol';
import { Swords } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Banner, bannersOf, type CampaignEvent } from '../../../components/campaign/holdings.ts';
import { Failure } from '../../../components/Failure.tsx';
import { useAction } from '../../../components/useAction.ts';
import type { OwnCrew } from '../../../transport/campaigns.ts';
import { Button } from '../../../ui/Button.tsx';
import { Confirm } from '../../../ui/Confirm.tsx';
import { CrewCard } from './CrewCard.tsx';

/** More would push the map off the screen. */
const MOST_SHOWN = 6;

interface Props {
  readonly view: CampaignEvent;
  readonly crew: OwnCrew;
  send(challenge: CrewChallenge): Promise<void>;
}

/** The other crews, each with its challenge to make or to answer. */
export function Challenges({ view, crew: { opponents, offers, offered }, send }: Props): VNode {
  const { error, run } = useAction();
  const [showsAll, setShowsAll] = useState(false);
  const [asking, setAsking] = useState<Banner>();
  const whyNot = new Map(opponents.map(({ entrant, unavailable }) => [entrant, unavailable]));
  const isPending = ({ entrant }: Banner): boolean => offers.includes(entrant) || offered === entrant;
  const rankOf = (other: Banner): number => (isPending(other) ? 0 : whyNot.get(other.entrant) ? 2 : 1);
  const others = bannersOf(view)
    .filter(({ entrant }) => whyNot.has(entrant))
    .sort((one, other) => rankOf(one) - rankOf(other));
  const act = (action: CrewChallenge['action'], { entrant }: Banner): void =>
    void run(() => send({ action, entrant }));

  function buttons(other: Banner): VNode {
    const { entrant } = other;
    const reason = whyNot.get(entrant);
    if (offered === entrant)
      return <Button key="withdraw" label="Withdraw" onClick={() => act('withdraw', other)} />;
    if (offers.includes(entrant))
      return (
        <>
          <Button look="primary" label="Accept" onClick={() => act('accept', other)} />
          <Button label="Decline" onClick={() => act('decline', other)} />
        </>
      );
    if (reason || offered) return <p class="small-print">{reason ?? 'One challenge at a time'}</p>;
    // A bot accepts at once, so there is no withdrawing. In a campaign for one, that is understood.
    const isFinal = !view.campaign.isSolo && view.entrants.some(({ id, bot }) => id === entrant && bot);
    return (
      <Button
        key="offer"
        icon={Swords}
        label="Challenge"
        onClick={() => (isFinal ? setAsking(other) : act('offer', other))}
      />
    );
  }

  return (
    <section class="challenges" aria-label="Challenges">
      <Failure error={error} />
      {others.length === 0 && <p class="muted">No other crew has entered yet.</p>}
      <ul class="crew-cards">
        {(showsAll ? others : others.slice(0, MOST_SHOWN)).map((other) => (
          <CrewCard key={other.entrant} crew={other} isLit={isPending(other)}>
            {buttons(other)}
          </CrewCard>
        ))}
      </ul>
      {others.length > MOST_SHOWN && (
        <Button
          look="quiet"
          label={showsAll ? 'Show fewer' : `Show all ${others.length}`}
          onClick={() => setShowsAll(!showsAll)}
        />
      )}
      {asking && (
        <Confirm
          title={`Challenge ${asking.player}`}
          text="A bot accepts at once, and this is one of your games."
          no="Not now"
          onYes={() => act('offer', asking)}
          onClose={() => setAsking(undefined)}
        />
      )}
    </section>
  );
}
