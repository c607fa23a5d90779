import { count } from '@sandtable/engine';
import { CAMPAIGN_LIMITS, type ScenarioDetail, TOURNAMENT_LIMITS } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { randomToken } from '../../../browser/random.ts';
import { USUAL_GAMES } from '../../../components/campaign/holdings.ts';
import { Failure } from '../../../components/Failure.tsx';
import { ForceSheet } from '../../../components/ForceSheet.tsx';
import { Page } from '../../../components/Page.tsx';
import { useNavigatingRequest } from '../../../components/useNavigatingRequest.ts';
import { useForceOptions } from '../../../library/options.ts';
import { rememberedName } from '../../../storage/name.ts';
import { CAMPAIGN_SYSTEM } from '../../../systems/campaign.ts';
import { getScenario, listScenarios } from '../../../transport/api.ts';
import { createTournament } from '../../../transport/organiser.ts';
import { ForceChoice } from '../../setup/ForceChoice.tsx';
import './SoloPage.css';

const USUAL_RIVALS = 3;

interface CountProps {
  readonly label: string;
  readonly noun: string;
  readonly most: number;
  readonly value: number;
  onChoose(value: number): void;
}

function Count({ label, noun, most, value, onChoose }: CountProps): VNode {
  return (
    <label class="stack">
      <b>{label}</b>
      <select value={value} onChange={({ currentTarget }) => onChoose(Number(currentTarget.value))}>
        {Array.from({ length: most }, (_, index) => (
          <option key={index} value={index + 1}>
            {count(index + 1, noun)}
          </option>
        ))}
      </select>
    </label>
  );
}

function SoloPage({ detail }: { detail: ScenarioDetail }): VNode {
  const options = useForceOptions(CAMPAIGN_SYSTEM, detail.forces);
  const [wanted, setWanted] = useState(() => new URLSearchParams(location.search).get('crew'));
  const [rivals, setRivals] = useState(USUAL_RIVALS);
  const [rounds, setRounds] = useState(USUAL_GAMES);
  const { busy, error, submit } = useNavigatingRequest();
  const chosen = options.all.find(({ id }) => id === wanted) ?? options.all[0];
  // It lasts until the form changes, so that asking again gives the same campaign.
  const secret = useMemo(randomToken, [chosen?.id, rivals, rounds]);

  async function begin(): Promise<string | undefined> {
    if (!chosen) return undefined;
    const solo = { force: chosen.choice, rivals, name: rememberedName() || undefined };
    const name = `The tale of ${chosen.force.name}`.slice(0, TOURNAMENT_LIMITS.nameLength);
    return `/event/${await createTournament({ name, format: 'campaign', rounds, solo, secret })}`;
  }

  return (
    <Page title="A campaign alone" class="solo-campaign">
      <header class="stack">
        <h1>Play a campaign alone</h1>
        <p class="lede">
          Take a new crew into the wasteland, against rivals that the tactician leads and develops. It enters
          as a copy with no story, and then changes only by play.
        </p>
      </header>
      <div class="sheet">
        <ForceChoice options={options} seat={0} chosen={chosen?.id ?? ''} onChoose={setWanted} />
        <div class="button-row">
          <Count
            label="Against"
            noun="rival"
            most={CAMPAIGN_LIMITS.rivals}
            value={rivals}
            onChoose={setRivals}
          />
          <Count
            label="Length"
            noun="game"
            most={CAMPAIGN_LIMITS.rounds}
            value={rounds}
            onChoose={setRounds}
          />
        </div>
        <Failure error={error} />
        <button type="button" class="button large primary" aria-disabled={busy} onClick={() => submit(begin)}>
          Begin the campaign
        </button>
      </div>
      <div class="sheet">
        <ForceSheet bundle={detail} force={chosen?.force} />
      </div>
    </Page>
  );
}

export async function loadSoloPage(): Promise<VNode> {
  // Any of a system's scenarios comes with its ready-made forces.
  const sample = (await listScenarios()).find(({ system }) => system === CAMPAIGN_SYSTEM);
  if (!sample) throw new Error('This server has no game with a campaign.');
  return <SoloPage detail={await getScenario(sample.id)} />;
}
