import { useSignal } from '@preact/signals';
import { type Seat, scoreOf } from '@sandtable/engine';
import { BookOpen, Eye, Maximize, Menu, RotateCwSquare, Ruler, Share2, Volume2, VolumeX } from 'lucide';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { pageUrl } from '../../../browser/address.ts';
import type { GameController } from '../../../controller/game-controller.ts';
import { soundOn, toggleSound } from '../../../storage/settings.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { isPhone } from '../../../ui/device.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { onKeys } from '../../../ui/keys.ts';
import { Clock } from '../agreements/Clock.tsx';
import { AidsButtons } from '../aids/AidsButtons.tsx';
import { RuleLink } from '../RuleLink.tsx';
import { toggleMeasuring } from '../shortcuts.ts';
import { numeral } from '../signed.ts';
import { WinnerMark } from '../WinnerMark.tsx';
import { ControlsDialog } from './ControlsDialog.tsx';
import { MenuDialog } from './MenuDialog.tsx';
import { Projection } from './Projection.tsx';
import { ShareDialog } from './ShareDialog.tsx';
import './TopBar.css';

function SideName({ controller, seat }: { controller: GameController; seat: Seat }): VNode {
  const state = controller.state.value;
  const { name, occupant, online } = controller.match.value.seats[seat];
  const isOwn = seat === controller.store.seat.value;
  const who = isOwn ? 'You' : name;
  const isAway = occupant === 'human' && !online && !state.result;
  return (
    <div class="score-side" data-seat={seat} data-deciding={state.awaiting?.seat === seat}>
      <b>
        <bdi class="one-line">{state.sides[seat].name}</bdi>
        <Clock controller={controller} seat={seat} />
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
        {controller.skin.describeSide(state, seat)}
      </span>
    </div>
  );
}

function Viewers({ controller }: { controller: GameController }): VNode | null {
  const { viewers } = controller.match.value;
  return viewers === 0 ? null : (
    <span class="viewers muted" title="Spectators">
      <Icon of={Eye} /> {viewers}
    </span>
  );
}

function Controls({ controller, onTurn }: { controller: GameController; onTurn(): void }): VNode {
  const dialog = useSignal<'share' | 'menu' | 'controls' | null>(null);
  const open = (which: typeof dialog.value) => (): void => {
    dialog.value = which;
  };
  // A player's bar has one button more, which on a phone would cut the stage short.
  const isShareInMenu = isPhone.value && !!controller.player;
  useEffect(() => onKeys({ '?': open('controls') }), []);
  return (
    <div class="top-controls">
      {!isPhone.value && <Viewers controller={controller} />}
      <AidsButtons controller={controller} />
      <Button
        isOn={controller.tool.isMeasuring.value}
        icon={Ruler}
        label={<span>Measure</span>}
        title="Drag to measure (M, or drag with the right button at any time)"
        onClick={() => toggleMeasuring(controller)}
      />
      <RuleLink controller={controller} class="button">
        <Icon of={BookOpen} />
        <span>Rules</span>
      </RuleLink>
      {!controller.watching?.record && !isShareInMenu && (
        <Button icon={Share2} label={<span>Share</span>} onClick={open('share')} />
      )}
      <IconButton
        label="Fit the table"
        shortcut="F"
        icon={Maximize}
        onClick={() => controller.camera.fit()}
      />
      <IconButton label="Turn the table" shortcut="W" icon={RotateCwSquare} onClick={onTurn} />
      <Button
        look="top-sound"
        aria-label="Sound"
        aria-pressed={soundOn.value}
        title="Sound on or off (S)"
        icon={soundOn.value ? Volume2 : VolumeX}
        onClick={toggleSound}
      />
      <IconButton label="Menu" icon={Menu} onClick={open('menu')} />
      {dialog.value === 'share' && <ShareDialog controller={controller} onClose={open(null)} />}
      {dialog.value === 'menu' && (
        <MenuDialog
          controller={controller}
          onControls={open('controls')}
          onShare={isShareInMenu ? open('share') : undefined}
          onClose={open(null)}
        />
      )}
      {dialog.value === 'controls' && <ControlsDialog controller={controller} onClose={open(null)} />}
    </div>
  );
}

export function TopBar({ controller, onTurn }: { controller: GameController; onTurn(): void }): VNode {
  const state = controller.state.value;
  const [first, second] = scoreOf(state);
  const { scenario, fixture } = controller.match.value;
  return (
    <header class="top">
      <div class="top-title">
        <h1>
          <a
            href={pageUrl(fixture ? `/event/${fixture.tournament}` : '/')}
            title={`Back to the ${fixture ? 'event' : 'front page'}. The game will keep.`}
          >
            <bdi>{scenario.name}</bdi>
          </a>
        </h1>
        <span class="top-stage muted">
          {state.stage}
          {isPhone.value && <Viewers controller={controller} />}
        </span>
      </div>
      <div class="score">
        <SideName controller={controller} seat={0} />
        <div class="score-middle">
          <output class="score-points" aria-label="Score">
            <span class="seat-0">{numeral(first)}</span> <span class="muted">:</span>{' '}
            <span class="seat-1">{numeral(second)}</span>
          </output>
          <Projection controller={controller} />
        </div>
        <SideName controller={controller} seat={1} />
      </div>
      <Controls controller={controller} onTurn={onTurn} />
    </header>
  );
}
