import { checkRecordSize, readRecord } from '@sandtable/record/read';
import { expect, test } from 'vitest';
import { recordedRevision, recordOf } from './record.ts';
import { PASS } from './testing/dash.ts';
import { Table } from './testing/table.ts';

test('the longest game has a record that opens', () => {
  const table = new Table();
  while (!table.state.result) table.play(PASS);
  const { initial, revisions } = table.past;
  const record = recordOf(table.match, { initial, revisions: revisions.map(recordedRevision) });
  const bytes = new TextEncoder().encode(JSON.stringify(record));
  checkRecordSize(bytes.length);
  expect(readRecord(bytes).revisions).toHaveLength(50_001);
});
