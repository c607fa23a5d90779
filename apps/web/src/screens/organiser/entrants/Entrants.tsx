import type { EntrantView, ListView } from '@sandtable/protocol';
import { Bot } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useFetched } from '../../../components/useFetched.ts';
import { listScenarios } from '../../../transport/api.ts';
import { addBot, changeTerms } from '../../../transport/organiser.ts';
import { Button } from '../../../ui/Button.tsx';
import { CopyField } from '../../../ui/CopyField.tsx';
import { Switch } from '../../../ui/Switch.tsx';
import { BOT } from '../../setup/start.ts';
import type { PartProps } from '../useRequest.ts';
import { useSearch } from '../useSearch.tsx';
import { EntrantDialog } from './EntrantDialog.tsx';
import { EntrantRow } from './EntrantRow.tsx';
import { ListReview } from './ListReview.tsx';
import './Entrants.css';

const BOTS = [
  [BOT, 'Add a tactician'],
  ['random', 'Add a random bot'],
] as const;

function Bots({ event: { view }, request }: PartProps): VNode {
  const { value: scenarios = [] } = useFetched(listScenarios);
  const isByHand = view.plans.some(({ system }) =>
    scenarios.some((each) => each.system === system && !each.hasBots),
  );
  if (isByHand) return <p class="small-print">Bots cannot enter, since a round is an open table.</p>;
  return (
    <div class="stack">
      <b>Bots</b>
      <p class="button-row">
        {BOTS.map(([bot, label]) => (
          <Button
            key={bot}
            icon={Bot}
            label={label}
            data-once
            onClick={() => request.send(() => addBot(view.id, bot))}
          />
        ))}
      </p>
      <p class="small-print">The tactician plays to win. Make one a spare, and nobody needs a bye.</p>
    </div>
  );
}

function SignUp(props: PartProps): VNode {
  const { event, request } = props;
  const { id, links, isSignUpOpen, needsCheckIn, entrants, rounds } = event.view;
  return (
    <section class="sheet" aria-label="Sign-up">
      <h2>Sign-up</h2>
      <CopyField label="The link for players" value={links.page} primary={entrants.length < 2} />
      <div class="stack">
        <Switch
          label="Sign-up is open"
          isOn={isSignUpOpen}
          onSwitch={(isOn) => request.send(() => changeTerms(id, { isSignUpOpen: isOn }))}
        />
        {rounds.length === 0 && (
          <Switch
            label="Entrants must check in"
            isOn={needsCheckIn}
            onSwitch={(isOn) => request.send(() => changeTerms(id, { needsCheckIn: isOn }))}
          />
        )}
      </div>
      <Bots {...props} />
    </section>
  );
}

function countOf(entrants: readonly EntrantView[]): string {
  const dropped = entrants.filter(({ hasDroppedOut }) => hasDroppedOut).length;
  const ready = entrants.filter(({ hasDroppedOut, waitsFor }) => !hasDroppedOut && !waitsFor).length;
  const counts = { ready, 'not ready': entrants.length - ready - dropped, 'dropped out': dropped };
  return Object.entries(counts)
    .flatMap(([state, number]) => (number > 0 ? `${number} ${state}` : []))
    .join(' · ');
}

export function Entrants(props: PartProps): VNode {
  const { event } = props;
  const { entrants, status } = event.view;
  const { field, shows } = useSearch(event.view);
  const [open, setOpen] = useState<{ id: string; list?: ListView | undefined }>();
  const [hidesReady, setHidesReady] = useState(false);
  const opened = entrants.find(({ id }) => id === open?.id);
  const close = (): void => setOpen(undefined);
  return (
    <div class="organiser-entrants">
      {status !== 'finished' && <SignUp {...props} />}
      <section class="sheet" aria-label="Entrants">
        <header class="organiser-toolbar">
          <h2>Entrants</h2>
          <p class="muted">{countOf(entrants)}</p>
          {(field || hidesReady) && (
            <Switch label="Only those not ready" isOn={hidesReady} onSwitch={setHidesReady} />
          )}
          {field}
        </header>
        {entrants.length === 0 && (
          <p class="organiser-empty">Nobody yet. They appear here as they sign up.</p>
        )}
        <ul>
          {entrants
            .filter(({ id, waitsFor }) => shows([id]) && (!hidesReady || waitsFor))
            .map((entrant) => (
              <EntrantRow
                key={entrant.id}
                {...props}
                entrant={entrant}
                onOpen={(list) => setOpen({ id: entrant.id, list })}
              />
            ))}
        </ul>
      </section>
      {opened &&
        (open?.list ? (
          <ListReview event={event} entrant={opened} list={open.list} onClose={close} />
        ) : (
          <EntrantDialog event={event} entrant={opened} onClose={close} />
        ))}
    </div>
  );
}
