import { CHALLENGE_DAYS, type ScenarioSummary } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type ClockChoice, UNTIMED } from '../../components/describe-clock.ts';
import { Failure } from '../../components/Failure.tsx';
import { NameField } from '../../components/NameField.tsx';
import { loadBundle, type ScenarioBundle } from '../../components/scenario-bundle.ts';
import { useFetched } from '../../components/useFetched.ts';
import { useNavigatingRequest } from '../../components/useNavigatingRequest.ts';
import { useForceOptions } from '../../library/options.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { ClockField } from './ClockField.tsx';
import { ForceChoice, optionsFor } from './ForceChoice.tsx';
import { startChallenge } from './start.ts';
import './ChallengeDialog.css';

const PACES = [
  { id: 'live', name: 'Live', listed: 'Listed while you wait in its lobby', clock: UNTIMED },
  {
    id: 'days',
    name: 'A turn a day',
    listed: `Listed for ${CHALLENGE_DAYS} days, and you need not wait`,
    clock: { ...UNTIMED, clockDays: 3 },
  },
];

/** A game's size is that of its host's force, so choosing one narrows the forces. */
function Forces({ bundle, clock }: { bundle: ScenarioBundle; clock: ClockChoice }): VNode {
  const options = useForceOptions(bundle.system.id, bundle.forces);
  const { busy, error, submit } = useNavigatingRequest();
  const [wantedSize, setSize] = useState<number>();
  const [wanted, setWanted] = useState('');
  const playable = optionsFor(options, 0);
  const sizes = [...new Set(playable.flatMap(({ force }) => force.size ?? []))].sort((a, b) => a - b);
  const own =
    playable.find(({ id }) => id === wanted) ??
    playable.find(({ force }) => force.size === wantedSize) ??
    playable[0];
  const ofSize = { ...options, all: playable.filter(({ force }) => force.size === own?.force.size) };
  const plan = { ...clock, force: own?.choice, savedForce: own?.saved };

  function resize(size: number): void {
    setSize(size);
    setWanted('');
  }

  return (
    <>
      {sizes.length > 0 && (
        <label class="stack">
          <b>Size</b>
          <select
            value={own?.force.size}
            onChange={({ currentTarget }) => resize(Number(currentTarget.value))}
          >
            {sizes.map((size) => (
              <option key={size} value={size}>
                {size} points
              </option>
            ))}
          </select>
        </label>
      )}
      <ForceChoice options={ofSize} seat={0} chosen={own?.id ?? ''} onChoose={setWanted} />
      <div class="challenge-foot">
        <Failure error={error} />
        <Button
          look="large primary"
          label="Post the challenge"
          aria-disabled={busy}
          onClick={() => submit(() => startChallenge(bundle.scenario.id, plan))}
        />
      </div>
    </>
  );
}

function FetchedForces({ scenario, clock }: { scenario: string; clock: ClockChoice }): VNode {
  const { value: bundle, error } = useFetched(() => loadBundle(scenario));
  return bundle ? <Forces bundle={bundle} clock={clock} /> : <Failure error={error} />;
}

interface Props {
  readonly scenarios: readonly ScenarioSummary[];
  onClose(): void;
}

/** Creates a lobby and posts it. All else about the game can be set there. */
export function ChallengeDialog({ scenarios, onClose }: Props): VNode {
  const forTwo = scenarios.filter(({ seats }) => seats === 2);
  const [scenario, setScenario] = useState(forTwo[0]);
  const [clock, setClock] = useState(UNTIMED);
  return (
    <Dialog class="challenge-dialog" title="Post a challenge" onClose={onClose}>
      <p class="muted">It goes on the front page with your name, and anyone may take it.</p>
      <NameField />
      <label class="stack">
        <b>Scenario</b>
        <select
          value={scenario?.id}
          onChange={({ currentTarget }) => setScenario(forTwo.find(({ id }) => id === currentTarget.value))}
        >
          {[...new Set(forTwo.map(({ systemName }) => systemName))].map((game) => (
            <optgroup key={game} label={game}>
              {forTwo
                .filter(({ systemName }) => systemName === game)
                .map(({ id, name, minutes }) => (
                  <option key={id} value={id}>
                    {name} ({minutes} min)
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
      </label>
      <Choice
        legend="Pace"
        options={PACES}
        chosen={clock.clockDays > 0 ? 'days' : 'live'}
        onChoose={(pace) => setClock(PACES.find(({ id }) => id === pace)?.clock ?? UNTIMED)}
        detail={({ listed }) => <small>{listed}</small>}
      />
      <ClockField clock={clock} isRefereed={scenario?.hasBots ?? true} onChoose={setClock} />
      {scenario && <FetchedForces key={scenario.id} scenario={scenario.id} clock={clock} />}
    </Dialog>
  );
}
