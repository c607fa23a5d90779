import type { FixtureView } from '@sandtable/protocol';
import { ArrowLeft } from 'lucide';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { pageUrl } from '../../../browser/address.ts';
import { LoadFailure, Loading, MessagePage, MissingGame } from '../../../components/MessagePage.tsx';
import { Page } from '../../../components/Page.tsx';
import type { TableProps } from '../../../components/tournament/judge/Calls.tsx';
import { namesAt } from '../../../components/tournament/judge/fields.tsx';
import { JudgePanel } from '../../../components/tournament/judge/JudgePanel.tsx';
import { organiserSecret, rememberOrganiserSecret } from '../../../storage/organising.ts';
import { getGame } from '../../../transport/api.ts';
import { hasStatus } from '../../../transport/call.ts';
import { getJudgeView } from '../../../transport/judge.ts';
import { JudgeConnection } from '../../../transport/judge-table.ts';
import { useLive } from '../../../transport/useLive.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { useLoaded } from '../../../ui/useLoaded.ts';
import { GameAndStrip } from '../../game/GameAndStrip.tsx';
import { loadController } from '../../game/load-controller.ts';
import { Conversation } from '../../lobby/chat/Conversation.tsx';
import { JudgeStrip } from './JudgeStrip.tsx';
import './JudgePage.css';

interface Props {
  readonly connection: JudgeConnection;
  readonly fixture: FixtureView;
}

function Back({ tournament, table }: FixtureView): VNode {
  return (
    <a class="button quiet" href={pageUrl(`/organise/${tournament}`)} title="Back to the organiser’s page">
      <Icon of={ArrowLeft} /> Judging table {table}
    </a>
  );
}

function Table({ connection, fixture, ...props }: Props & TableProps): VNode {
  const { value: controller, error } = useLoaded(() => loadController(connection));
  if (error) return <LoadFailure error={error} />;
  if (!controller) return <Loading text="Setting the table…" />;
  return (
    <GameAndStrip controller={controller}>
      <JudgeStrip controller={controller} connection={connection} {...props}>
        <Back {...fixture} />
      </JudgeStrip>
    </GameAndStrip>
  );
}

function BeforePlay({ connection, fixture, ...props }: Props & TableProps): VNode {
  const title = `Round ${fixture.round}, table ${fixture.table}`;
  const say = async (text: string): Promise<string | undefined> =>
    (await connection.judge.ask({ type: 'chat', text })).refusal?.text;
  return (
    <Page title={title} class="judge-page">
      <h1>{title}</h1>
      <section class="sheet" aria-label="The judge’s controls">
        <JudgePanel {...props} />
      </section>
      <section class="sheet" aria-label="The players’ chat">
        <Conversation
          lines={connection.store.chat.value}
          seat={null}
          other={namesAt(props.view.match)}
          ifEmpty="Both players see what you say here."
          say={say}
        />
      </section>
      <p>
        <Back {...fixture} />
      </p>
    </Page>
  );
}

function JudgePage(props: Props): VNode {
  const { table, store } = props.connection;
  const { value: view, show, reload } = useLive((signal) => getJudgeView(table, signal));
  const [status, match] = [store.status.value, store.match.value];
  useEffect(reload, [match?.status, match?.judgeCalledBy]);
  if (status === 'missing') return <MissingGame />;
  if (!match || !view) return <Loading text="Connecting…" />;
  const Screen = match.status === 'waiting' ? BeforePlay : Table;
  return <Screen {...props} table={table} view={view} onChanged={show} />;
}

/** A secret in the address is kept only once the server has accepted it. */
export async function loadJudgePage(game: string): Promise<VNode> {
  const { fixture } = (await getGame(game)).match;
  if (!fixture) return <MessagePage title="No judge here" text="This game is not part of an event." />;
  const given = location.hash.slice(1);
  const table = { game, secret: given || organiserSecret(fixture.tournament) };
  try {
    await getJudgeView(table);
  } catch (error) {
    if (!hasStatus(error, 403)) throw error;
    return (
      <MessagePage
        title="For the judge only"
        text="Open the organiser’s link on this device, and go to the table from there."
      />
    );
  }
  if (given && !organiserSecret(fixture.tournament)) rememberOrganiserSecret(fixture.tournament, given);
  history.replaceState(history.state, '', location.pathname);
  return <JudgePage connection={new JudgeConnection(table)} fixture={fixture} />;
}
