import { expect, onTestFinished, test } from 'vitest';
import { JudgeConnection } from '../../../web/src/transport/judge-table.ts';
import { secretOf, tableOfTwo } from '../../test/testing/event-tables.ts';
import { judgeOf } from '../../test/testing/judge.ts';
import { eventually, inStep } from '../../test/testing/venue.ts';
import { enterBy, Site, sit } from './testing/site.ts';

test('a judge rules through the server that does not hold the game, and again once its holder is lost', async () => {
  const { site, a, b } = await Site.withTwoServers();
  const terms = { scenarios: ['trapped', 'trapped'], clockMinutes: 10 };
  const [force] = (await (await fetch(`${a.url}api/scenarios/trapped`)).json()).forces;
  const { organiser, people, game } = await tableOfTwo(a.url, terms, { system: 'skirmish', force: force.id });
  const secret = await secretOf(people[0], game);
  const player = await sit(a, game, secret);
  expect(await site.holderOf(game)).toBe(a.url);
  await people[0].visitor.ok(`games/${game}/judge-call`, { secret, text: 'Nobody has come' });

  const atB = organiser.at(b.url);
  const judge = judgeOf(atB, game);
  expect((await atB.view()).calls).toMatchObject([{ game, text: 'Nobody has come' }]);
  for (const kind of ['start', 'pause']) await judge.rules(kind);
  const extra = { id: 'tap', seat: 'both', seconds: 60 };
  const { clocks } = await judge.rules('time', extra);
  enterBy(b);
  const connection = new JudgeConnection({ game, secret: organiser.secret });
  onTestFinished(() => connection.close());
  await inStep(player, connection);

  await a.program.stop('SIGKILL');
  expect(await eventually(() => judge.rules('time', extra))).toMatchObject({ pausedBy: 'judge', clocks });
  await judge.rules('award', { winner: 0 });
  await judge.rules('amend', { result: { winner: 1 } });
  await eventually(() =>
    expect(connection.store.state.value.result?.amendment).toMatch(/^Amended by the judge/),
  );
  const { rounds, rulings, calls } = await atB.view();
  expect([rounds[0].tables[0].result.winner, rulings.length, calls]).toEqual([1, 5, []]);
});
