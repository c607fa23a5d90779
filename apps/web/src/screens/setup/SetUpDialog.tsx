import { type Layout, opponent, type Seat } from '@sandtable/engine';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ForceSheet, unevenSizeWarning } from '../../components/ForceSheet.tsx';
import { ErrorMessage } from '../../components/Page.tsx';
import { isSolo, type ScenarioBundle } from '../../components/scenario-bundle.ts';
import { useForceOptions } from '../../library/options.ts';
import type { IdOrFile } from '../../transport/api.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { AT_RANDOM, ForceChoice, optionsFor, RivalChoice } from './ForceChoice.tsx';
import { LayoutChoice } from './LayoutChoice.tsx';
import { LocationField } from './LocationField.tsx';
import { SettingFields } from './SettingFields.tsx';
import { StartButton } from './StartButton.tsx';
import { BOT } from './start.ts';
import './SetUpDialog.css';

const OPPONENTS = [
  { id: BOT, name: 'The tactician', description: 'Plays to win' },
  { id: 'random', name: 'The random bot', description: 'Easy to beat' },
];

function titleOf(bundle: ScenarioBundle): string {
  const { name } = bundle.scenario;
  if (isSolo(bundle)) return `${name}, solo`;
  return bundle.system.hasBots ? `${name} against the bot` : `${name}, alone`;
}

/** Sets up a game for one person: against the bot, against the table's script, or with both sides their own. */
export function SetUpDialog({ bundle, onClose }: { bundle: ScenarioBundle; onClose(): void }): VNode {
  const { scenario, system } = bundle;
  const sides = scenario.roles.map((name, seat) => ({ id: String(seat), name }));
  const options = useForceOptions(system.id, bundle.forces);
  const [bot, setBot] = useState(BOT);
  const [side, setSide] = useState('0');
  const [wanted, setWanted] = useState('');
  const [wantedRival, setRival] = useState(AT_RANDOM);
  const [table, setTable] = useState<{ layout?: Layout; choice?: IdOrFile }>({ layout: scenario.layouts[0] });
  const [location, setLocation] = useState('');
  const [settings, setSettings] = useState(scenario.settings ?? []);

  const seat: Seat = side === '0' ? 0 : 1;
  const seats = sides.map(({ id }) => (id === side ? 'human' : bot));
  // Changing sides may rule out the force that was chosen.
  const playable = optionsFor(options, seat);
  const own = playable.find(({ id }) => id === wanted) ?? playable[0];
  // A guest's own force would wait for the host to accept it.
  const rivals = system.hasBots ? options : { ...options, all: options.all.filter(({ saved }) => !saved) };
  const rival = optionsFor(rivals, opponent(seat)).find(({ id }) => id === wantedRival);
  const game = {
    seats,
    settings: Object.fromEntries(settings.map(({ id, value }) => [id, value])),
    location,
    force: own?.choice,
    savedForce: own?.saved,
    rival: (rival ?? (system.hasBots ? undefined : rivals.all[Math.floor(Math.random() * rivals.all.length)]))
      ?.choice,
    layout: table.choice,
  };

  return (
    <Dialog class="set-up-dialog" title={titleOf(bundle)} onClose={onClose}>
      <p class="muted">
        <bdi>{scenario.summary}</bdi>{' '}
        {isSolo(bundle) && 'The table plays the other side, by the scenario’s own script.'}
        {!system.hasBots && 'You move both sides.'}
        {scenario.rolesInPlay && 'The rules give each side its role when play begins.'}
      </p>
      <div class="set-up">
        <div>
          <ForceChoice options={options} seat={seat} chosen={own?.id ?? ''} onChoose={setWanted} />
          <ForceSheet bundle={bundle} force={own?.force} />
        </div>
        <div>
          {!isSolo(bundle) && system.hasBots && (
            <>
              <Choice
                legend="Opponent"
                options={OPPONENTS}
                chosen={bot}
                onChoose={setBot}
                detail={({ description }) => <small>{description}</small>}
              />
              {!scenario.rolesInPlay && (
                <Choice legend="Your side" options={sides} chosen={side} onChoose={setSide} />
              )}
            </>
          )}
          <RivalChoice options={rivals} seat={opponent(seat)} chosen={wantedRival} onChoose={setRival} />
          <ErrorMessage text={unevenSizeWarning(own?.force, rival?.force)} />
          <SettingFields
            settings={settings}
            onSet={(id, value) =>
              setSettings(settings.map((each) => (each.id === id ? { ...each, value } : each)))
            }
          />
          {table.layout && (
            <LayoutChoice
              bundle={bundle}
              chosen={table.layout}
              onChoose={(layout, choice) => setTable({ layout, choice })}
            />
          )}
          {system.hasStories && <LocationField defaultName={table.layout?.name ?? ''} onName={setLocation} />}
        </div>
      </div>
      <StartButton bundle={bundle} options={game} />
    </Dialog>
  );
}
