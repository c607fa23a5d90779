import { forcesFor, type Seat } from '@sandtable/engine';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Choice } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { ForceChoice, LayoutChoice } from '../parts/choices.tsx';
import type { Kit } from '../parts/kit.ts';
import { StartButton } from './StartButton.tsx';
import { BOT } from './start.ts';

const OPPONENTS = [
  { id: BOT, name: 'The tactician', manner: 'Plays to win' },
  { id: 'random', name: 'The random bot', manner: 'Easy to beat' },
];

export function BotDialog({ kit, onClose }: { kit: Kit; onClose(): void }): VNode {
  const { scenario, forces } = kit;
  const sides = scenario.roles.map((name, seat) => ({ id: String(seat), name }));
  const [bot, setBot] = useState(BOT);
  const [side, setSide] = useState('0');
  const [wanted, setWanted] = useState('');
  const [layout, setLayout] = useState(scenario.layouts[0]?.id ?? '');

  const seat: Seat = side === '0' ? 0 : 1;
  const seats = sides.map(({ id }) => (id === side ? 'human' : bot));
  // Changing sides may rule out the force that was chosen.
  const own = forcesFor(forces, seat);
  const force = (own.find(({ id }) => id === wanted) ?? own[0])?.id ?? '';

  return (
    <Dialog title={`${scenario.name} against the bot`} onClose={onClose}>
      <Choice
        legend="Opponent"
        options={OPPONENTS}
        chosen={bot}
        onChoose={setBot}
        detail={({ manner }) => <span class="muted">{manner}</span>}
      />
      <Choice legend="Your side" options={sides} chosen={side} onChoose={setSide} />
      <ForceChoice kit={kit} seat={seat} chosen={force} onChoose={setWanted} />
      <LayoutChoice kit={kit} chosen={layout} onChoose={setLayout} />
      <StartButton game={{ scenario: scenario.id, seats, force, layout }} />
    </Dialog>
  );
}
