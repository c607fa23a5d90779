import { useComputed, useSignal } from '@preact/signals';
import { REFEREE, type Report } from '@sandtable/engine';
import { circle, INCH, type Shape } from '@sandtable/geometry';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { GameController } from '../../controller/game-controller.ts';
import { shapesOf } from '../../controller/subject.ts';
import type { Placement } from '../../renderer/floating-layout.ts';
import { spotsAtEdges } from '../../renderer/spots.ts';
import type { TableView } from '../../renderer/view.ts';
import { offersPush } from '../../storage/settings.ts';
import { OFFLINE } from '../../transport/update-store.ts';
import { Lazy } from '../../ui/Lazy.tsx';
import { useLeaveWarning } from '../../ui/useLeaveWarning.ts';
import { ByHand } from './agreements/ByHand.tsx';
import { ClaimStrip } from './agreements/ClaimStrip.tsx';
import { ProposalStrip } from './agreements/ProposalStrip.tsx';
import { ResumeNotices } from './agreements/ResumeNotice.tsx';
import { OutOfView } from './OutOfView.tsx';
import { RuleLink } from './RuleLink.tsx';
import { Line } from './side/Line.tsx';
import { logLines } from './side/log-lines.ts';
import { shapesInRequest } from './table/draw-correction.ts';
import { useFloating } from './table/useFloating.ts';
import './Notices.css';

interface Props {
  readonly controller: GameController;
  readonly view: TableView | null;
}

const REFUSAL_MS = 7000;
/** One that can be allowed anyway takes some thought. */
const REFUSED_COMMAND_MS = 20_000;
const ROLL_MS = 3500;
/** A move that has gone unconfirmed for this long must stop looking safe. */
const OVERDUE_MS = 1000;

/** True for a while after `subject` changes. */
function useFresh(subject: unknown, milliseconds: number): boolean {
  const expired = useSignal<unknown>(null);
  useEffect(() => {
    const timer = setTimeout(() => {
      expired.value = subject;
    }, milliseconds);
    return () => clearTimeout(timer);
  }, [subject]);
  return expired.value !== subject;
}

function Refusal({ controller }: { controller: GameController }): VNode | null {
  const refusal = controller.refusal.value;
  if (!useFresh(refusal, refusal?.command ? REFUSED_COMMAND_MS : REFUSAL_MS) || !refusal) return null;
  if (refusal.text === OFFLINE.text && controller.store.status.value === 'live') return null;
  return (
    <>
      <p class="notice-strip refusal" role="alert">
        {refusal.text.replace(/\.?$/, '.')}{' '}
        {refusal.rule !== REFEREE && (
          <RuleLink controller={controller} rule={refusal.rule}>
            Read the rule
          </RuleLink>
        )}
      </p>
      {refusal.command && (
        <ByHand key={refusal} controller={controller} part="AllowStrip" command={refusal.command} />
      )}
    </>
  );
}

function Unconfirmed({ controller: { player } }: { controller: GameController }): VNode | null {
  const move = player?.unconfirmed.value;
  useLeaveWarning(() => !!player?.hasUnsent);
  if (useFresh(move, OVERDUE_MS) || !move) return null;
  return (
    <p class="notice-strip offline" role="status">
      Your move is not saved yet. Waiting for the server…
    </p>
  );
}

/** Where what has just been acted out took place. */
function scenesOf(reports: readonly Report[]): Shape[] {
  return reports.flatMap(({ show }) => {
    if (show && 'to' in show) return [show.from, show.to].flat().map((point) => circle(point, INCH));
    return show && 'at' in show ? circle(show.at, INCH) : [];
  });
}

/** The dice that have just been thrown. */
function LastRoll({ controller }: { controller: GameController }): VNode | null {
  const { newEntry, log } = controller.store;
  const throws = useComputed(() => {
    const entry = newEntry.value;
    if (!entry?.reports.some(({ roll }) => roll && !roll.quiet)) return [];
    // The entry before holds the start of a line that a question interrupted.
    const lines = logLines(log.peek().slice(-2)).filter(({ rolls }) => rolls.length > 0);
    const thrown = new Set(entry.reports.map(({ roll }) => roll?.dice[0]?.position));
    return lines.filter(({ rolls }) => rolls.some(({ dice }) => thrown.has(dice[0]?.position))).slice(0, 2);
  });
  if (!useFresh(throws.value, ROLL_MS) || throws.value.length === 0 || controller.state.value.result)
    return null;
  return (
    <div class="last-roll" aria-hidden="true">
      {throws.value.map((line) => (
        <div key={line.key} class="notice-strip">
          <Line skin={controller.skin} state={controller.state.value} line={{ ...line, details: [] }} />
        </div>
      ))}
    </div>
  );
}

/** In a game of days, this player has moved, and their opponent is not here to reply. */
function waitsForDays({ player, confirmed, state, match }: GameController): boolean {
  const awaited = state.value.awaiting?.seat;
  const { clockDays, seats, revision } = match.value;
  const isAway = awaited !== undefined && awaited !== confirmed.seat.value && !seats[awaited].online;
  return !!player && clockDays > 0 && revision > 1 && isAway;
}

function Stack({
  view,
  children,
  ...placement
}: Pick<Placement, 'kind' | 'inQuestion'> & { view: TableView | null; children: ComponentChildren }): VNode {
  const ref = useFloating(view, { ...placement, spots: (size, _subject, room) => spotsAtEdges(size, room) });
  return (
    <div ref={ref} class={view ? 'floating notices' : 'notices'}>
      {children}
    </div>
  );
}

/** What floats at the edge of the table. Requests have their own stack, so that passing news does not move their buttons. */
export function Notices({ controller, view }: Props): VNode {
  const { selection, state, store } = controller;
  const pieces = [
    selection.intent.value?.acting ?? controller.focus.value,
    ...(controller.refusal.value?.pieces ?? []),
  ];
  const inQuestion = [...shapesOf(state.value, pieces), ...scenesOf(store.newEntry.value?.reports ?? [])];
  return (
    <>
      <Stack view={view} kind="request" inQuestion={shapesInRequest(controller)}>
        {controller.store.status.value === 'reconnecting' && (
          <p class="notice-strip offline" role="status">
            The connection was lost. Reconnecting; the game is safe.
          </p>
        )}
        <Unconfirmed controller={controller} />
        <ProposalStrip controller={controller} />
        {controller.player && controller.match.value.onTrust && (
          <ByHand controller={controller} part="Objections" />
        )}
        <ResumeNotices controller={controller} />
        <ClaimStrip controller={controller} />
        {controller.player && controller.match.value.fixture && (
          <Lazy load={async () => (await import('./JudgeNotices.tsx')).JudgeNotices} props={{ controller }} />
        )}
        {offersPush.value && waitsForDays(controller) && (
          <Lazy load={async () => (await import('./PushOffer.tsx')).PushOffer} props={{}} />
        )}
      </Stack>
      <Stack view={view} kind="notice" inQuestion={inQuestion}>
        <OutOfView controller={controller} />
        <Refusal controller={controller} />
        <LastRoll controller={controller} />
      </Stack>
    </>
  );
}
