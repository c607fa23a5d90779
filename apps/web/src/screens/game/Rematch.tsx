import { opponent } from '@sandtable/engine';
import { RotateCcw } from 'lucide';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { pageUrl } from '../../browser/address.ts';
import { Failure } from '../../components/Failure.tsx';
import type { GameController } from '../../controller/game-controller.ts';
import { goTo } from '../../storage/tab.ts';
import { Button } from '../../ui/Button.tsx';
import { useLoaded } from '../../ui/useLoaded.ts';
import type { NewListProps } from './NewList.tsx';
import { rematchRequest } from './rematch-request.ts';

/** Only the agreement moves a player on. Coming back later to look at this game does not. */
export function useGoingToRematch({ match, player }: GameController): void {
  const { rematch } = match.value;
  const [wasAgreed] = useState(rematch !== null);
  useEffect(() => {
    if (player && rematch && !wasAgreed) goTo(pageUrl(`/play/${rematch}`));
  }, [rematch]);
}

function LazyNewList(props: NewListProps): VNode {
  const { value: loaded, error } = useLoaded(() => import('./NewList.tsx'));
  return loaded ? <loaded.NewList {...props} /> : <Failure error={error} />;
}

/** Asks for a rematch, withdraws the request, accepts one, or leads to the one that was agreed. An event's game has none. */
export function Rematch({ controller }: { controller: GameController }): VNode | null {
  const { rematch, fixture, seats } = controller.match.value;
  const { player } = controller;
  if (fixture) {
    return (
      <a class="button primary" href={pageUrl(`/event/${fixture.tournament}`)}>
        {fixture.isCampaign && player ? 'On to the Story Phase' : 'Back to the event'}
      </a>
    );
  }
  if (rematch) {
    return (
      <a class="button primary" href={pageUrl(`/${player ? 'play' : 'watch'}/${rematch}`)}>
        {player ? 'Go to the rematch' : 'Watch the rematch'}
      </a>
    );
  }
  if (!player) return null;
  const request = rematchRequest(controller);
  if (request?.isOwn)
    return (
      <Button label="Withdraw the request" onClick={() => controller.ask({ type: 'withdraw-rematch' })} />
    );
  const agree = (
    <Button
      look="primary"
      icon={RotateCcw}
      label={request ? 'Accept the rematch' : 'Rematch'}
      onClick={() => controller.ask({ type: 'rematch' })}
    />
  );
  const seat = controller.store.seat.value;
  const { rematchForce: force, rematchChanges: changes = [] } = seat === null ? {} : seats[opponent(seat)];
  return force ? (
    <LazyNewList system={controller.state.value.system} force={force} changes={changes}>
      {agree}
    </LazyNewList>
  ) : (
    agree
  );
}
