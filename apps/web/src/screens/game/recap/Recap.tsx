import type { Recap as Missed } from '@sandtable/protocol';
import { SkipForward, X } from 'lucide';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { GameController } from '../../../controller/game-controller.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { isStill } from '../motion.ts';
import { Line } from '../side/Line.tsx';
import { type LogLine, logLines } from '../side/log-lines.ts';
import { stepsOf } from './steps.ts';
import './Recap.css';

const TITLE = 'Since you last looked';
/** The log has the rest. */
const MOST_LISTED = 6;
/** These would move the focus or start a shortcut, and do nothing at the table. */
const HARMLESS_KEYS = ['Tab', 'Shift', 'Control', 'Alt', 'Meta'];

interface Props {
  readonly controller: GameController;
  readonly missed: Missed;
  onEnd(): void;
}

/** The log's lines that began in a span of revisions. */
function linesIn({ confirmed }: GameController, first: number, last: number): LogLine[] {
  return logLines(confirmed.log.value.slice(first - 1, last));
}

function useWindowCapture<Type extends 'click' | 'keydown' | 'pointerup'>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  useEffect(() => {
    window.addEventListener(type, listener, true);
    return () => window.removeEventListener(type, listener, true);
  }, []);
}

/** Acts the revisions out on the table, and says each in place of the action bar. Any press or key ends it. */
function Acted({ controller, missed, onEnd, onDone }: Props & { onDone(): void }): VNode {
  const steps = useMemo(() => stepsOf(missed), [missed]);
  const [index, setIndex] = useState(0);
  const step = steps[index];
  useLayoutEffect(() => {
    if (!step) return onDone();
    controller.pastMoment.value = step;
    const timer = setTimeout(() => setIndex(index + 1), step.holdMs);
    return () => clearTimeout(timer);
  }, [step]);
  useWindowCapture('click', onEnd);
  useWindowCapture('keydown', (event) => {
    if (HARMLESS_KEYS.includes(event.key)) return;
    // The key was pressed at a position that is past, so it must give no command in the present one.
    event.stopPropagation();
    onEnd();
  });

  const shown = step ?? steps.at(-1);
  const revision = shown?.entry?.revision;
  // The revision before may hold the start of a line that a question interrupted.
  const lines = revision ? linesIn(controller, Math.max(1, revision - 1), revision) : [];
  const own = lines.filter(({ key }) => key.startsWith(`${revision}.`));
  const line = own.find(({ rolls }) => rolls.length > 0) ?? own[0] ?? lines.at(-1);
  return (
    <section class="recap" aria-label={TITLE}>
      <div class="recap-top">
        <h2>{TITLE}</h2>
        <progress max={steps.length - 1} value={index} aria-label="Shown so far" />
        <Button look="primary" icon={SkipForward} label="Skip" onClick={onEnd} />
      </div>
      {shown && line && (
        <div class="recap-line">
          <Line skin={controller.skin} state={shown.state} line={{ ...line, details: [] }} />
        </div>
      )}
    </section>
  );
}

/** With less motion the table stays in the present, and what was missed is listed until the player does anything. */
function Listed({ controller, missed: { revisions }, onEnd }: Props): VNode | null {
  const lines = linesIn(controller, revisions[0]?.revision ?? 1, revisions.at(-1)?.revision ?? 0);
  useWindowCapture('pointerup', onEnd);
  useWindowCapture('keydown', ({ key }) => HARMLESS_KEYS.includes(key) || onEnd());
  if (lines.length === 0) return null;
  return (
    <section class="notice-strip recap-list" aria-label={TITLE}>
      <div class="recap-top">
        <h2>{TITLE}</h2>
        <IconButton label="Put this away" icon={X} onClick={onEnd} />
      </div>
      {lines.length > MOST_LISTED && (
        <p class="muted">The log has {lines.length - MOST_LISTED} more, before these.</p>
      )}
      {lines.slice(-MOST_LISTED).map((line) => (
        <Line
          key={line.key}
          skin={controller.skin}
          state={controller.state.value}
          line={{ ...line, rolls: [], details: [] }}
        />
      ))}
    </section>
  );
}

/** Shows a player what happened after the revision that they last saw. */
export function Recap({
  controller,
  after,
  isTableDrawn,
}: {
  controller: GameController;
  after: number;
  isTableDrawn: boolean;
}): VNode | null {
  const [missed, setMissed] = useState<Missed>();
  const end = (): void => {
    controller.confirmed.missedAfter.value = null;
  };

  async function load(revision: number): Promise<void> {
    const { recap } = (await controller.player?.ask({ type: 'recap', after: revision })) ?? {};
    if (recap) setMissed(recap);
    else end();
  }
  useLayoutEffect(() => {
    void load(after);
    return () => {
      controller.pastMoment.value = null;
    };
  }, []);

  if (!missed || !isTableDrawn) return null;
  if (isStill()) return <Listed controller={controller} missed={missed} onEnd={end} />;
  const last = missed.revisions.at(-1)?.revision ?? 0;
  // The opponent may have played on meanwhile.
  const goOn = (): void => void (last < controller.match.peek().revision ? load(last) : end());
  return <Acted key={last} controller={controller} missed={missed} onEnd={end} onDone={goOn} />;
}
