import { useSignal } from '@preact/signals';
import { type Seat, scoreOf } from '@sandtable/engine';
import { BookOpen, Eye, Maximize, Menu, Ruler, Share2, Volume2, VolumeX } from 'lucide';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { pageUrl } from '../../net/address.ts';
import { Icon } from '../../ui/Icon.tsx';
import { onKeys } from '../keys.ts';
import { Clock } from '../manners/Clock.tsx';
import { RuleLink } from '../RuleLink.tsx';
import { soundOn, toggleSound } from '../settings.ts';
import { toggleMeasuring } from '../shortcuts.ts';
import type { Sitting } from '../sitting.ts';
import { WinnerMark } from '../WinnerMark.tsx';
import { ControlsDialog } from './ControlsDialog.tsx';
import { MenuDialog } from './MenuDialog.tsx';
import { ShareDialog } from './ShareDialog.tsx';
import './TopBar.css';

function SideName({ sitting, seat }: { sitting: Sitting; seat: Seat }): VNode {
  const state = sitting.state.value;
  const { name, occupant, online } = sitting.match.value.seats[seat];
  const isOwn = seat === sitting.store.seat.value;
  const who = isOwn ? 'You' : name;
  const isAway = occupant === 'human' && !online && !state.result;
  return (
    <div class="score-side" data-seat={seat} data-deciding={state.awaiting?.seat === seat}>
      <b>
        <bdi>{state.sides[seat].name}</bdi>
        <Clock sitting={sitting} seat={seat} />
      </b>
      <span class="muted">
        <WinnerMark state={state} seat={seat} />{' '}
        {who && (
          <>
            <bdi>{who}</bdi>
            {isAway && ' (away)'} ·{' '}
          </>
        )}
        {!who && isAway && 'Away · '}
        <span class="score-role">{state.sides[seat].role} · </span>
        {sitting.skin.describeSide(state, seat)}
      </span>
    </div>
  );
}

function Controls({ sitting, onFit }: { sitting: Sitting; onFit(): void }): VNode {
  const dialog = useSignal<'share' | 'menu' | 'controls' | null>(null);
  const open = (which: typeof dialog.value) => (): void => {
    dialog.value = which;
  };
  useEffect(() => onKeys({ '?': open('controls') }), []);
  const isMeasuring = sitting.hand.isMeasuring.value;
  const { viewers } = sitting.match.value;
  return (
    <div class="top-controls">
      {viewers > 0 && (
        <span class="viewers muted" title="Spectators">
          <Icon of={Eye} /> {viewers}
        </span>
      )}
      <button
        type="button"
        class={isMeasuring ? 'button primary' : 'button'}
        aria-pressed={isMeasuring}
        title="Drag to measure (M, or drag with the right button at any time)"
        onClick={() => toggleMeasuring(sitting)}
      >
        <Icon of={Ruler} />
        <span>Measure</span>
      </button>
      <RuleLink sitting={sitting} class="button">
        <Icon of={BookOpen} />
        <span>Rules</span>
      </RuleLink>
      {!sitting.watching?.record && (
        <button type="button" class="button" onClick={open('share')}>
          <Icon of={Share2} />
          <span>Share</span>
        </button>
      )}
      <button
        type="button"
        class="button"
        aria-label="Fit the table"
        title="Fit the table (F)"
        onClick={onFit}
      >
        <Icon of={Maximize} />
      </button>
      <button
        type="button"
        class="button top-sound"
        aria-label="Sound"
        aria-pressed={soundOn.value}
        title="Sound on or off (S)"
        onClick={toggleSound}
      >
        <Icon of={soundOn.value ? Volume2 : VolumeX} />
      </button>
      <button type="button" class="button" aria-label="Menu" title="Menu" onClick={open('menu')}>
        <Icon of={Menu} />
      </button>
      {dialog.value === 'share' && <ShareDialog sitting={sitting} onClose={open(null)} />}
      {dialog.value === 'menu' && (
        <MenuDialog sitting={sitting} onControls={open('controls')} onClose={open(null)} />
      )}
      {dialog.value === 'controls' && <ControlsDialog sitting={sitting} onClose={open(null)} />}
    </div>
  );
}

export function TopBar({ sitting, onFit }: { sitting: Sitting; onFit(): void }): VNode {
  const state = sitting.state.value;
  const [first, second] = scoreOf(state);
  return (
    <header class="top">
      <div class="top-title">
        <h1>
          <a href={pageUrl('/')} title="Back to the front page. The game will keep.">
            <bdi>{sitting.match.value.scenario.name}</bdi>
          </a>
        </h1>
        <span class="muted">{state.stage}</span>
      </div>
      <div class="score">
        <SideName sitting={sitting} seat={0} />
        <output class="score-points" aria-label="Score">
          <span class="seat-0">{first}</span> <span class="muted">:</span>{' '}
          <span class="seat-1">{second}</span>
        </output>
        <SideName sitting={sitting} seat={1} />
      </div>
      <Controls sitting={sitting} onFit={onFit} />
    </header>
  );
}
