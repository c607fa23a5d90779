// Each scenario's own rules, from the written rules. Nothing here reads the scenario's file.
import { auditsOf } from '../../../blocks/testing/audit/history.ts';
import { ambush } from './ambush.ts';
import { firstBlood } from './first-blood.ts';
import { coreAudit } from './index.ts';
import { landGrab } from './land-grab.ts';
import { retrievalRun } from './retrieval-run.ts';
import { stockpileRaid } from './stockpile-raid.ts';

export const audits = auditsOf(coreAudit, {
  'first-blood': firstBlood,
  'stockpile-raid': stockpileRaid,
  'retrieval-run': retrievalRun,
  'land-grab': landGrab,
  ambush,
});
