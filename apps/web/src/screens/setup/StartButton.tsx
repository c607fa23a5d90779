import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { AudienceFields } from '../../components/AudienceFields.tsx';
import { UNTIMED } from '../../components/describe-clock.ts';
import { Failure } from '../../components/Failure.tsx';
import { idOrFileOf, type ScenarioBundle } from '../../components/scenario-bundle.ts';
import { useNavigatingRequest } from '../../components/useNavigatingRequest.ts';
import { Button } from '../../ui/Button.tsx';
import { ClockField } from './ClockField.tsx';
import { type GameOptions, startAlone, startGame } from './start.ts';
import './StartButton.css';

/** The foot of a dialog that sets a game up. */
export function StartButton({ bundle, options }: { bundle: ScenarioBundle; options: GameOptions }): VNode {
  const { busy, error, submit } = useNavigatingRequest();
  const [clock, setClock] = useState(UNTIMED);
  const [audience, setAudience] = useState({ public: false, delaySeconds: 0 });
  const start = bundle.system.hasBots ? startGame : startAlone;
  return (
    <div class="start-game">
      <ClockField clock={clock} isRefereed={bundle.system.isRefereed} onChoose={setClock} />
      <AudienceFields audience={audience} onChoose={(choices) => setAudience({ ...audience, ...choices })} />
      <Failure error={error} />
      <Button
        look="large primary"
        label="Start the game"
        aria-disabled={busy}
        onClick={() => submit(() => start(idOrFileOf(bundle), { ...options, ...audience, ...clock }))}
      />
    </div>
  );
}
