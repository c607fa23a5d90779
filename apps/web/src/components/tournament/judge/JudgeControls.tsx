import { SEATS } from '@sandtable/engine';
import type { JudgeView, OrganiserView, TableView } from '@sandtable/protocol';
import type { TableResult } from '@sandtable/tournament';
import type { VNode } from 'preact';
import { hasStatus } from '../../../transport/call.ts';
import { getJudgeView, type Judged, type Ruling, ruleWithoutGame } from '../../../transport/judge.ts';
import { useLive } from '../../../transport/useLive.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Failure } from '../../Failure.tsx';
import { namesIn } from '../words.ts';
import { JudgePanel } from './JudgePanel.tsx';
import { judgeLink } from './judge-link.ts';
import { RulingForm } from './RulingForm.tsx';

const UNPLAYED: TableResult = { winner: null, ending: 'played', score: [0, 0], destroyed: [0, 0] };

/** A campaign's crew that keeps its table waiting has not come. */
function likelyResult({ entrants, meeting }: TableView): TableResult {
  if (!meeting?.awaits.length) return UNPLAYED;
  const winner = SEATS.find((seat) => !meeting.awaits.includes(entrants[seat])) ?? null;
  return { ...UNPLAYED, winner, ending: 'no-show' };
}

/** Rounds and tables are numbered from 1. */
interface Props {
  readonly view: OrganiserView;
  readonly round: number;
  readonly table: number;
  readonly secret: string | undefined;
  /** The event's view is out of date. */
  onChanged(): void;
  onClose(): void;
}

interface PartProps extends Props {
  readonly row: TableView;
  readonly judged: Judged;
}

function WithoutGame({ view, row, judged, onChanged, onClose }: PartProps): VNode {
  const nameOf = namesIn(view);
  const send = async (ruling: Ruling): Promise<void> => {
    if (ruling.kind !== 'amend') return;
    await ruleWithoutGame(view.id, judged, { id: ruling.id, reason: ruling.reason, result: ruling.result });
    onChanged();
  };
  return (
    <>
      <p>
        {row.progress?.problem ?? 'This game is no longer on the server'}. You can still give the table a
        result.
      </p>
      <RulingForm
        initial={{ kind: 'amend', result: row.result ?? likelyResult(row) }}
        names={[nameOf(row.entrants[0]), nameOf(row.entrants[1])]}
        send={send}
        onDone={onClose}
      />
    </>
  );
}

function WithGame(props: PartProps): VNode {
  const { judged, onChanged } = props;
  const { value, error, show } = useLive((signal) => getJudgeView(judged, signal));
  if (hasStatus(error, 404)) return <WithoutGame {...props} />;
  const showChange = (changed: JudgeView): void => {
    show(changed);
    onChanged();
  };
  return (
    <>
      <Failure error={error} />
      {value ? (
        <JudgePanel table={judged} view={value} onChanged={showChange}>
          <a class="button primary" href={judgeLink(judged.game, judged.secret)}>
            Go to the table
          </a>
        </JudgePanel>
      ) : (
        !error && <p class="muted">Loading…</p>
      )}
    </>
  );
}

/** The judge's dialog for one table of the organiser's page. */
export function JudgeControls(props: Props): VNode | null {
  const { view, round, table, secret, onClose } = props;
  const row = view.rounds[round - 1]?.tables[table - 1];
  if (!row) return null;
  const Part = row.progress?.problem ? WithoutGame : WithGame;
  return (
    <Dialog title={`Round ${round}, table ${table}`} class="judge-dialog" onClose={onClose}>
      <Part {...props} row={row} judged={{ game: row.game, secret: secret || undefined }} />
    </Dialog>
  );
}
