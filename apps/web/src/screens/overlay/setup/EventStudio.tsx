import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LoadFailure, Loading, MessagePage } from '../../../components/MessagePage.tsx';
import { deskSecret } from '../../../storage/desks.ts';
import { useTournament } from '../../../transport/tournaments.ts';
import { readSettings } from '../settings.ts';
import { Studio } from './Studio.tsx';

/** The links of an event's overlays. Anyone may take them. */
export function EventStudio({ id }: { id: string }): VNode {
  const { value: view, error } = useTournament(id);
  const [settings, choose] = useState(() => readSettings(location.search));
  const secret = deskSecret(id);
  if (!view) {
    const missing = <MessagePage title="No such event" text="This server has no event at this address." />;
    return error ? <LoadFailure error={error} missing={missing} /> : <Loading text="Loading…" />;
  }
  return (
    <Studio
      name={view.name}
      heading="Stream this event"
      delaySeconds={view.delaySeconds}
      path={`/air/${id}`}
      hasEvent
      hasMap={!!view.campaign}
      settings={settings}
      onChoose={choose}
      desk={secret ? { path: `/desk/${id}`, secret } : undefined}
    />
  );
}
