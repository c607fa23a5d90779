// Which limits mean anything for a rule. The core rules ask for each hook on certain occasions, so its record tells.
import { type Grant, MODES, type Mode } from '../army.ts';
import type { SpecialRuleRecord } from './record.ts';
import { recordOf } from './records.ts';

/** A limit that a rule cannot have, and why. */
export interface IdleLimit {
  readonly key: 'in' | 'against' | 'for' | 'roll' | 'once';
  readonly text: string;
}

/** A test after a spell counts as one after shooting. */
const NERVE_MODES: readonly Mode[] = ['melee', 'shooting'];

function modesOf({ modes, attacking, defending, onNerve, afterHolding }: SpecialRuleRecord): readonly Mode[] {
  if (modes) return modes;
  if (attacking || defending) return Object.keys(MODES) as Mode[];
  return onNerve || afterHolding ? NERVE_MODES : [];
}

function meetsEnemy({ attacking, defending, afterStriking, affects, moves }: SpecialRuleRecord): boolean {
  const isForCharges = moves === 'charges-further' || moves === 'never-hindered';
  return !!(attacking || defending || afterStriking) || affects === 'enemies' || isForCharges;
}

function whyNotIn(record: SpecialRuleRecord, mode: Mode): string | undefined {
  const modes = modesOf(record);
  if (modes.includes(mode)) return undefined;
  return modes.length > 0
    ? `counts only in ${modes.join(' and ')}`
    : 'is not used in an attack or a Nerve test';
}

function whyNotAgainst(record: SpecialRuleRecord, { n }: Grant): string | undefined {
  if (!meetsEnemy(record)) return 'is not used against any one enemy';
  return record.beforeOrders && typeof n !== 'number' ? 'rolls its dice before it has a target' : undefined;
}

function whyNotFor({ affects }: SpecialRuleRecord, friends: string): string | undefined {
  if (affects === 'other friends') return friends === 'self' ? 'helps only other units' : undefined;
  return affects === 'friends' ? undefined : 'helps no friend unless it is an aura';
}

/** An aura's `for` says who is lent the rule, so it suits any rule. */
export function idleLimits(grant: Grant, isAura: boolean): IdleLimit[] {
  const record = recordOf(grant.rule);
  const reasons: Record<IdleLimit['key'], string | false | undefined> = {
    in: grant.in && whyNotIn(record, grant.in),
    against: grant.against && whyNotAgainst(record, grant),
    for: grant.for && !isAura && whyNotFor(record, grant.for),
    roll: grant.roll && !record.takesRoll && 'is not for one roll',
    once: grant.once && record.moves === 'moves-early' && 'is used before the first turn',
  };
  return (Object.keys(reasons) as IdleLimit['key'][]).flatMap((key) =>
    reasons[key] ? { key, text: `${record.name} ${reasons[key]}, so it cannot have this limit` } : [],
  );
}
