import type { TournamentView } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { pageUrl } from '../../../browser/address.ts';
import { placeOf } from '../../../components/air/place-of.ts';

export function Logo({ view }: { view: TournamentView }): VNode | null {
  return view.logo ? <img class="event-logo" src={pageUrl(view.logo)} alt="" /> : null;
}

/** The event, the round and the table, along the top of a broadcast. */
export function Banner({ view, game }: { view: TournamentView; game: string }): VNode {
  return (
    <section class="plate event-banner" aria-label="Event">
      <Logo view={view} />
      <h2 class="one-line">
        <bdi>{view.name}</bdi>
      </h2>
      <p class="plate-title">{placeOf(view, game)}</p>
    </section>
  );
}
