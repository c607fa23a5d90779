import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { AudienceFields } from '../parts/AudienceFields.tsx';
import { ClockField } from '../parts/ClockField.tsx';
import type { Kit } from '../parts/kit.ts';
import { Problem } from '../parts/Page.tsx';
import { useDeparture } from '../parts/useDeparture.ts';
import { type Plan, startGame } from './start.ts';
import './StartButton.css';

/** The foot of a dialog that sets a game up. */
export function StartButton({ kit, plan }: { kit: Kit; plan: Plan }): VNode {
  const { busy, error, depart } = useDeparture();
  const [clockMinutes, setClockMinutes] = useState(0);
  const [audience, setAudience] = useState({ public: false, delaySeconds: 0 });
  return (
    <div class="start-game">
      <ClockField minutes={clockMinutes} onChoose={setClockMinutes} />
      <AudienceFields audience={audience} onChoose={(choices) => setAudience({ ...audience, ...choices })} />
      <Problem text={error?.message} />
      <button
        type="button"
        class="button large primary"
        aria-disabled={busy}
        onClick={() => depart(() => startGame(kit, { ...plan, ...audience, clockMinutes }))}
      >
        Start the game
      </button>
    </div>
  );
}
