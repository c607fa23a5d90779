import { type Input, type Offer, type Reason, type RuleId, rulesNarrowing } from '@sandtable/engine';
import { activeOffers, type Intent } from '../../../controller/offers.ts';
import type { Plan } from '../../../controller/plan.ts';

/** What the player has before them, and is doing about it. */
export interface Activity {
  /** Null unless the decision is theirs. */
  readonly intent: Intent | null;
  readonly refusal?: Reason | null;
  readonly plan?: Plan | undefined;
  /** The offer whose piece is held. */
  readonly held?: Offer | undefined;
  /** The button under the pointer. */
  readonly considered?: Offer | null;
}

/** The rules that matter to the player now, grouped by why. Each list has the most relevant first. */
export interface Concerns {
  readonly refused: readonly RuleId[];
  /** What they are considering, or have been asked outright. */
  readonly immediate: readonly RuleId[];
  /** What else they could do, and the constraints on the held piece. */
  readonly offered: readonly RuleId[];
}

function rulesOf(things: readonly ({ readonly rule: RuleId } | null | undefined)[]): RuleId[] {
  return things.flatMap((thing) => thing?.rule ?? []);
}

/** The ways in which a piece may move, and the places that it might head for. */
function waysOf(input: Input): RuleId[] {
  return rulesOf([
    ...('allowances' in input ? input.allowances : []),
    ...('moveModes' in input ? input.moveModes : []),
    ...('cohesion' in input ? [input.cohesion] : []),
    ...('stops' in input ? input.stops : []),
    ...('landmarks' in input ? input.landmarks : []),
  ]);
}

function underConsideration({ plan, held, considered }: Activity): RuleId[] {
  const extras = plan?.offer.options?.filter(({ id }) => plan.command.options?.includes(id)) ?? [];
  return rulesOf([
    considered,
    considered?.unavailable,
    plan?.offer,
    held,
    plan?.preview.refusal,
    plan?.obstacle,
    ...extras,
  ]);
}

export function concernsOf(activity: Activity): Concerns {
  const { intent, refusal, held } = activity;
  const refused = rulesOf([refusal]);
  if (!intent) return { refused, immediate: [], offered: [] };

  const { decision, armed } = intent;
  const open = decision.offers.filter(({ unavailable }) => !unavailable);
  const active = activeOffers(intent).filter(({ unavailable }) => !unavailable);
  const actions = open.filter(({ role }) => role === 'action');
  // Actions that are all under one rule are as good as a question about it.
  const asked = new Set(rulesOf(actions)).size === 1 ? actions : [];
  const answers = open.filter(({ role }) => role === 'answer');
  return {
    refused,
    immediate: [
      ...underConsideration(activity),
      ...rulesOf([...armed, decision.standing, ...asked, ...answers]),
    ],
    offered: [
      ...(held ? [...waysOf(held.input), ...rulesNarrowing({ ...decision, offers: [held] })] : []),
      ...rulesOf(active),
      ...rulesOf(active.flatMap(({ options = [] }) => options.filter((option) => !option.unavailable()))),
      ...rulesOf(open.toSorted((a, b) => Number(a.role === 'extra') - Number(b.role === 'extra'))),
    ],
  };
}
