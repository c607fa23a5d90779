import { channelOf } from '@sandtable/record';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pageUrl } from '../../../browser/address.ts';
import { PickerButton } from '../../../components/air/PickerButton.tsx';
import { placeOf } from '../../../components/air/place-of.ts';
import { TablePicker } from '../../../components/air/TablePicker.tsx';
import { LoadFailure, Loading, MessagePage } from '../../../components/MessagePage.tsx';
import { Page } from '../../../components/Page.tsx';
import { deskSecret, rememberDeskSecret } from '../../../storage/desks.ts';
import { viewerToken } from '../../../storage/hosting.ts';
import { takeSecretFromAddress } from '../../../storage/seats.ts';
import { featureAsCaster } from '../../../transport/air.ts';
import { useReloadOnNewFragment } from '../../../ui/useReloadOnNewFragment.ts';
import { useProgramme } from '../air/useProgramme.ts';
import { useFeed } from '../useFeed.ts';
import { Desk } from './Desk.tsx';

const NOT_THE_CASTER =
  'This link is incomplete, or it has been replaced. Ask whoever gave it to you for a new one.';

interface GameProps {
  readonly game: string;
  readonly caster: string;
  readonly overlays: string;
  /** What is shown until the game has begun. */
  readonly waiting: VNode;
  readonly children: ComponentChildren;
}

function GameDesk({ game, caster, waiting, ...props }: GameProps): VNode {
  const feed = useFeed(game, false, () => ({ caster, token: viewerToken() }));
  const { state, status } = feed.store;
  if (status.value === 'connecting') return <Loading text="Connecting…" />;
  return state.value ? <Desk feed={feed} {...props} /> : waiting;
}

/** The desk of a station. It goes from game to game with the overlays, and at an event it picks the table. */
export function StationDesk({ id }: { id: string }): VNode {
  useReloadOnNewFragment();
  const [secret] = useState(() => {
    takeSecretFromAddress(id, rememberDeskSecret);
    return deskSecret(id) ?? '';
  });
  const { air, event } = useProgramme(id);
  if (air.value === undefined)
    return air.error ? <LoadFailure error={air.error} /> : <Loading text="Connecting…" />;
  if (air.value?.channel !== channelOf(secret))
    return <MessagePage title="This desk is closed" text={NOT_THE_CASTER} />;

  const { game, isChosen } = air.value;
  const isEvent = air.value.event === id;
  const overlays = pageUrl(`/studio${isEvent ? `/${id}` : ''}?camera=caster`);
  const picker = isEvent &&
    event && {
      view: event,
      featured: game,
      isAutomatic: !isChosen,
      onPick: (picked: string | null) => featureAsCaster(id, secret, picked).then(air.show),
    };
  const waiting = (
    <Page title="Caster’s desk" class="desk-waiting">
      <p class="eyebrow">
        <bdi>{event?.name}</bdi>
      </p>
      <h1>Caster’s desk</h1>
      <p class="lede" role="status">
        {game ? 'The featured game has not begun.' : 'No game is on air.'} The table opens here by itself.
      </p>
      {picker && <TablePicker {...picker} />}
      <a class="button" href={overlays} target="_blank" rel="noopener">
        Overlays
      </a>
    </Page>
  );
  if (!game) return waiting;
  return (
    <GameDesk key={game} game={game} caster={secret} overlays={overlays} waiting={waiting}>
      {picker && <PickerButton label={placeOf(picker.view, game) ?? 'Tables'} {...picker} />}
    </GameDesk>
  );
}
