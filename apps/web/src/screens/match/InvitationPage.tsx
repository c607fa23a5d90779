import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pageUrl } from '../../browser/address.ts';
import { becomePage } from '../../storage/tab.ts';
import { useLoaded } from '../../ui/useLoaded.ts';
import { JoinPage } from '../lobby/JoinPage.tsx';
import { MatchPage } from './MatchPage.tsx';

/** An invitation turns into its game without loading a page, so the code and the reservation that it fetched are kept. */
export function InvitationPage({ id }: { id: string }): VNode {
  const [isSeated, setSeated] = useState(false);
  // Fetched first, so that the socket can open while the table's code arrives.
  useLoaded(() => import('../../transport/play.ts'));
  function sitDown(): void {
    becomePage(pageUrl(`/play/${id}`));
    setSeated(true);
  }
  return isSeated ? <MatchPage id={id} mode="play" /> : <JoinPage id={id} onSeated={sitDown} />;
}
