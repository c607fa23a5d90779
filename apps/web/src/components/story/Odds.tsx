import type { RollOdds } from '@sandtable/systems/files';
import type { VNode } from 'preact';

type Outcomes = RollOdds['outcomes'];

/** More outcomes than this are drawn as a chart. The style sheet has a colour for each of these. */
const MOST_LISTED = 8;
/** A rarer outcome would have no bar to see. */
const LEAST_CHARTED = 0.001;

function describe({ label, chance }: Outcomes[number]): string {
  const rounded = Math.round(chance * 100);
  const percent = (rounded === 0 && '<1') || (rounded === 100 && chance < 1 && '>99') || rounded;
  return `${label} ${percent}%`;
}

function Shares({ outcomes }: { outcomes: Outcomes }): VNode {
  return (
    <>
      <span class="odds-shares">
        {outcomes.map(({ label, chance }) => (
          <span key={label} style={{ flexGrow: chance }} />
        ))}
      </span>
      <span class="odds-key">
        {outcomes.map((outcome) => (
          <span key={outcome.label}>{describe(outcome)} </span>
        ))}
      </span>
    </>
  );
}

/** Its ends and its likeliest outcome are named. */
function Chart({ outcomes }: { outcomes: Outcomes }): VNode {
  const most = Math.max(...outcomes.map(({ chance }) => chance));
  const charted = outcomes.filter(({ chance }) => chance >= LEAST_CHARTED);
  const named = new Set([charted[0], charted.findLast(({ chance }) => chance === most), charted.at(-1)]);
  return (
    <>
      <span class="odds-chart" role="img" aria-label={charted.map(describe).join(', ')}>
        {charted.map((outcome) => (
          <span
            key={outcome.label}
            title={describe(outcome)}
            style={{ height: `${(100 * outcome.chance) / most}%` }}
          />
        ))}
      </span>
      <span class="odds-ends">
        {charted
          .filter((outcome) => named.has(outcome))
          .map((outcome) => (
            <span key={outcome.label}>{describe(outcome)} </span>
          ))}
      </span>
    </>
  );
}

/** It is made of spans, so that it can be inside a button. */
export function Odds({ odds }: { odds: readonly RollOdds[] }): VNode {
  return (
    <span class="story-odds">
      {odds.map(({ of, outcomes }) => (
        <span key={of}>
          <bdi>{of} </bdi>
          {outcomes.length > MOST_LISTED ? <Chart outcomes={outcomes} /> : <Shares outcomes={outcomes} />}
        </span>
      ))}
    </span>
  );
}
