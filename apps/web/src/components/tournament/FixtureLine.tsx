import type { FixtureView } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { pageUrl } from '../../browser/address.ts';
import { Deadline } from './Deadline.tsx';
import './FixtureLine.css';

/** Which event, round and table a game is, with a link back. Once it is over, the deadline no longer matters. */
export function FixtureLine({ fixture, isOver }: { fixture: FixtureView; isOver?: boolean }): VNode {
  const { tournament, name, round, table, deadline } = fixture;
  return (
    <p class="fixture-line">
      <span>
        <a href={pageUrl(`/event/${tournament}`)}>
          <bdi>{name}</bdi>
        </a>{' '}
        · Round&nbsp;{round} · Table&nbsp;{table}
      </span>
      {deadline !== null && !isOver && <Deadline time={deadline} />}
    </p>
  );
}
