import { type Layout, opponent, type Seat } from '@sandtable/engine';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Choice as Chosen } from '../../net/api.ts';
import { useForceOptions } from '../../shelf/options.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { AT_RANDOM, ForceChoice, optionsFor, RivalChoice } from '../parts/ForceChoice.tsx';
import { ForceSheet, unevenness } from '../parts/ForceSheet.tsx';
import { isSolo, type Kit } from '../parts/kit.ts';
import { LayoutChoice } from '../parts/LayoutChoice.tsx';
import { LocationField } from '../parts/LocationField.tsx';
import { Problem } from '../parts/Page.tsx';
import { StartButton } from './StartButton.tsx';
import { BOT } from './start.ts';
import './SetUpDialog.css';

const OPPONENTS = [
  { id: BOT, name: 'The tactician', manner: 'Plays to win' },
  { id: 'random', name: 'The random bot', manner: 'Easy to beat' },
];

/** Sets up a game against the bot or, in a solo scenario, against the table. */
export function SetUpDialog({ kit, onClose }: { kit: Kit; onClose(): void }): VNode {
  const { scenario, system } = kit;
  const sides = scenario.roles.map((name, seat) => ({ id: String(seat), name }));
  const options = useForceOptions(system.id, kit.forces);
  const [bot, setBot] = useState(BOT);
  const [side, setSide] = useState('0');
  const [wanted, setWanted] = useState('');
  const [wantedRival, setRival] = useState(AT_RANDOM);
  const [table, setTable] = useState<{ layout?: Layout; choice?: Chosen }>({ layout: scenario.layouts[0] });
  const [location, setLocation] = useState('');

  const seat: Seat = side === '0' ? 0 : 1;
  const seats = sides.map(({ id }) => (id === side ? 'human' : bot));
  // Changing sides may rule out the force that was chosen.
  const playable = optionsFor(options, seat);
  const own = playable.find(({ id }) => id === wanted) ?? playable[0];
  const rival = optionsFor(options, opponent(seat)).find(({ id }) => id === wantedRival);
  const plan = {
    seats,
    location,
    force: own?.choice,
    saved: own?.saved,
    rival: rival?.choice,
    layout: table.choice,
  };

  return (
    <div class="set-up-dialog">
      <Dialog
        title={isSolo(kit) ? `${scenario.name}, solo` : `${scenario.name} against the bot`}
        onClose={onClose}
      >
        <p class="muted">
          <bdi>{scenario.summary}</bdi>{' '}
          {isSolo(kit) && 'The table plays the other side, by the scenario’s own script.'}
        </p>
        <div class="set-up">
          <div>
            <ForceChoice options={options} seat={seat} chosen={own?.id ?? ''} onChoose={setWanted} />
            <ForceSheet kit={kit} force={own?.force} />
          </div>
          <div>
            {!isSolo(kit) && (
              <>
                <Choice
                  legend="Opponent"
                  options={OPPONENTS}
                  chosen={bot}
                  onChoose={setBot}
                  detail={({ manner }) => <small>{manner}</small>}
                />
                <Choice legend="Your side" options={sides} chosen={side} onChoose={setSide} />
              </>
            )}
            <RivalChoice options={options} seat={opponent(seat)} chosen={wantedRival} onChoose={setRival} />
            <Problem text={unevenness(own?.force, rival?.force)} />
            {table.layout && (
              <LayoutChoice
                kit={kit}
                chosen={table.layout}
                onChoose={(layout, choice) => setTable({ layout, choice })}
              />
            )}
            {system.hasStories && <LocationField otherwise={table.layout?.name ?? ''} onName={setLocation} />}
          </div>
        </div>
        <StartButton kit={kit} plan={plan} />
      </Dialog>
    </div>
  );
}
