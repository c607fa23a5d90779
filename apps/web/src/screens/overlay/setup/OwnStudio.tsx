import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { OwnStation } from '../../../components/air/OwnStation.tsx';
import { useStation } from '../../../components/air/useStation.ts';
import { LoadFailure, Loading } from '../../../components/MessagePage.tsx';
import { Page } from '../../../components/Page.tsx';
import { deskSecretOf, ownStation } from '../../../transport/air.ts';
import { readSettings } from '../settings.ts';
import { Studio } from './Studio.tsx';

const HEADING = 'Stream your games';

/** The links of a player's own station. Its id is in no address bar, since this page may be on their stream. */
export function OwnStudio(): VNode {
  const station = useStation(() => ownStation());
  const [settings, choose] = useState(() => readSettings(location.search));
  const { value, error } = station;
  if (value === undefined) return error ? <LoadFailure error={error} /> : <Loading text="Loading…" />;

  const controls = <OwnStation station={station} isInStudio />;
  if (value === null) {
    return (
      <Page title={HEADING} class="stream">
        <h1>{HEADING}</h1>
        {controls}
      </Page>
    );
  }
  return (
    <Studio
      name="every game"
      heading={HEADING}
      path={`/air/${value.id}`}
      isSecret
      hasEvent
      settings={settings}
      onChoose={choose}
      desk={{ path: `/desk/${value.id}`, secret: deskSecretOf(value) }}
      above={controls}
    />
  );
}
