import type { MatchView } from '@sandtable/protocol';
import { channelOf } from '@sandtable/record';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { OwnStation } from '../../../components/air/OwnStation.tsx';
import { useStation } from '../../../components/air/useStation.ts';
import { LoadFailure, Loading, MissingGame } from '../../../components/MessagePage.tsx';
import { ownStation } from '../../../transport/air.ts';
import { getGame } from '../../../transport/api.ts';
import { Switch } from '../../../ui/Switch.tsx';
import { useLoaded } from '../../../ui/useLoaded.ts';
import { casterSecret } from '../desk/secret.ts';
import { readSettings, type Settings } from '../settings.ts';
import { Studio } from './Studio.tsx';

/** One who opens a game that already has a rematch wants to show that game, unless the address says otherwise. */
function firstSettings({ rematch }: MatchView): Settings {
  const settings = readSettings(location.search);
  return rematch && !new URLSearchParams(location.search).has('rematch')
    ? { ...settings, rematch: false }
    : settings;
}

function Sources({ match }: { match: MatchView }): VNode {
  const { id, scenario, audience } = match;
  const [chosen, choose] = useState(() => firstSettings(match));
  const station = useStation(() => ownStation());
  const secret = casterSecret(id);
  return (
    <Studio
      name={scenario.name}
      heading="Stream this game"
      delaySeconds={audience.delaySeconds}
      path={`/overlay/${id}`}
      settings={{ ...chosen, caster: channelOf(secret) }}
      onChoose={choose}
      desk={{ path: `/cast/${id}${chosen.rematch ? '' : '?rematch=off'}`, secret }}
      switches={
        <Switch
          label="Go on to each rematch"
          isOn={chosen.rematch}
          onSwitch={(rematch) => choose({ ...chosen, rematch })}
        />
      }
      below={<OwnStation station={station} />}
    />
  );
}

/** The links of one game's overlays. */
export function StreamPage({ id }: { id: string }): VNode {
  const { value: game, error } = useLoaded(() => getGame(id));
  if (error) return <LoadFailure error={error} missing={<MissingGame />} />;
  return game ? <Sources match={game.match} /> : <Loading text="Loading…" />;
}
