import type { EntryRequest, EntryView } from '@sandtable/protocol';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { pageUrl } from '../../../browser/address.ts';
import { Failure } from '../../../components/Failure.tsx';
import { PushSwitch } from '../../../components/push/PushSwitch.tsx';
import { Deadline } from '../../../components/tournament/Deadline.tsx';
import { useAction } from '../../../components/useAction.ts';
import type { LiveEntry } from '../../../transport/tournaments.ts';
import { Button } from '../../../ui/Button.tsx';
import { Confirm } from '../../../ui/Confirm.tsx';
import { ScenarioLink } from '../Rounds.tsx';
import { systemsOf } from '../systems.ts';
import { nextStep, type Step } from './next-step.ts';
import { type EntryProps, OwnLists } from './OwnLists.tsx';
import { OtherDevice, SignUp } from './SignUp.tsx';
import './OwnPart.css';

function Fixture({
  pairing: { plan, deadline, table },
}: {
  pairing: NonNullable<EntryView['pairing']>;
}): VNode {
  return (
    <>
      {' '}
      The scenario is <ScenarioLink plan={plan} game={table?.game} />.{' '}
      {deadline !== null && <Deadline time={deadline} />}
    </>
  );
}

/** What a campaign changes and adds. */
interface Variations {
  readonly step?: Step | undefined;
  readonly game?: string | undefined;
  readonly hidesLists?: boolean;
  /** Beside the step, and under it. */
  readonly extra?: ComponentChildren;
  readonly children?: ComponentChildren;
}

export function Entered({
  step,
  game,
  hidesLists,
  extra,
  children,
  ...props
}: EntryProps & Variations): VNode {
  const { view, entry, change } = props;
  const { entrant, pairing } = entry;
  const [isLeaving, setLeaving] = useState(false);
  const { error, run } = useAction();
  const send = (body: EntryRequest) => (): void => void run(() => change(body));
  const { title, text, action } = step ?? nextStep(view, entry);
  const isInIt = view.status !== 'finished' && !entrant.hasDroppedOut;
  const owed = action === 'play' ? ' Your game in this round still stands, so play it or concede it.' : '';

  return (
    <>
      <div class={action ? 'own-step own-step-due' : 'own-step'}>
        <div>
          <p class="eyebrow">
            Playing as <bdi>{entrant.name}</bdi>
          </p>
          <h2 tabIndex={-1} aria-live="polite">
            {title}
          </h2>
          <p class="muted">
            {text}
            {action === 'play' && pairing && !view.campaign && <Fixture pairing={pairing} />}{' '}
            {game && pairing?.deadline && <Deadline time={pairing.deadline} />}
          </p>
          <Failure error={error} />
        </div>
        {extra}
        {action === 'play' && (
          <a class="button large primary" href={pageUrl(`/play/${game ?? pairing?.table?.game}`)}>
            Go to your table
          </a>
        )}
        {action === 'check-in' && (
          <Button look="large primary" label="Check in" onClick={send({ checkIn: true })} />
        )}
        {action === 'rejoin' && <Button look="large" label="Rejoin" onClick={send({ dropOut: false })} />}
      </div>
      {children}
      {!hidesLists && <OwnLists key={systemsOf(view).join()} {...props} />}
      {isInIt && !view.campaign?.isSolo && (
        <footer>
          <PushSwitch when="I am paired, and when it is my move" />
          <Button look="quiet" label="Drop out" onClick={() => setLeaving(true)} />
        </footer>
      )}
      {isLeaving && (
        <Confirm
          title="Drop out"
          text={`You will not be paired again unless you rejoin, and the rounds that you miss earn nothing.${owed}`}
          no="Stay in"
          onYes={send({ dropOut: true })}
          onClose={() => setLeaving(false)}
        />
      )}
    </>
  );
}

interface Props extends Pick<EntryProps, 'view' | 'scenarios'> {
  readonly entry: LiveEntry;
  /** Draws the part of one who has entered. */
  entered?(props: EntryProps): VNode;
}

/** The reader's own part in the event, which always says what to do next. */
export function OwnPart({
  view,
  scenarios,
  entry: live,
  entered = (props) => <Entered {...props} />,
}: Props): VNode | null {
  const part = useRef<HTMLElement>(null);
  const [changes, setChanges] = useState(0);
  // What was pressed has gone, so the keys and the screen go on from the next step.
  useLayoutEffect(() => void (changes > 0 && part.current?.querySelector('h2')?.focus()), [changes]);
  const change: LiveEntry['change'] = (body) => live.change(body).then(() => setChanges((last) => last + 1));

  const { value: entry } = live;
  if (entry === undefined || (!entry && view.status === 'finished')) return null;
  if (!entry && !view.isSignUpOpen)
    return (
      <p class="own-closed muted no-print">
        Sign-up is closed. <OtherDevice />
      </p>
    );
  return (
    <section ref={part} class="sheet own-part no-print" aria-label="Your part">
      {entry ? entered({ view, entry, scenarios, change }) : <SignUp view={view} change={change} />}
    </section>
  );
}
