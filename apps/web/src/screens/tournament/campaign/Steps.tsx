import type { ScenarioSummary } from '@sandtable/protocol';
import type { Step } from '@sandtable/systems/files';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { CampaignEvent } from '../../../components/campaign/holdings.ts';
import { Purse } from '../../../components/story/Purse.tsx';
import { type Picker, StepPanel } from '../../../components/story/StepPanel.tsx';
import { Trail } from '../../../components/story/Trail.tsx';
import type { LiveCrew, OwnCrew } from '../../../transport/campaigns.ts';
import { PageMap } from './PageMap.tsx';

/** Says what each scenario on offer is. */
function withSummaries(step: Step, scenarios: readonly ScenarioSummary[]): Step {
  const choices = step.choices.map((choice) => {
    const scenario = scenarios.find(({ id }) => choice.id === `scenario:${id}`);
    if (!scenario) return choice;
    return { ...choice, detail: `${scenario.summary} ${choice.detail}.`, cost: `${scenario.minutes} min` };
  });
  return { ...step, choices };
}

/** The map, for a step that has one choice for each Location. */
function chartFor(view: CampaignEvent, { choices, picked, onPress }: Picker): VNode | null {
  const placed = choices.filter(({ location }) => location !== undefined);
  const open = placed.flatMap(({ location, unavailable }) => (location && !unavailable ? location : []));
  if (open.length < 2 || new Set(open).size < open.length) return null;
  function onPick(location: string): void {
    const choice = placed.find((each) => each.location === location);
    if (choice) onPress(choice);
  }
  return <PageMap view={view} picker={{ open, picked: picked?.location, onPick }} />;
}

interface Props {
  readonly view: CampaignEvent;
  readonly crew: OwnCrew;
  readonly live: LiveCrew;
  readonly scenarios: readonly ScenarioSummary[];
}

/** The crew's Story Phase, or else its steps before a game. */
export function Steps({ view, crew, live, scenarios }: Props): VNode | null {
  const { step, table, summary } = crew;
  const chart = (picker: Picker): VNode | null => chartFor(view, picker);
  // The last step may roll dice, so a phase that was on show stays until the next game is in hand.
  const hasTold = useRef(false);
  hasTold.current = !!step || (hasTold.current && (!table || table.stage === 'story'));

  if (hasTold.current)
    return (
      <div key="story" class="campaign-steps">
        {step && (
          <>
            <Trail step={step} />
            <Purse summary={summary} />
          </>
        )}
        <StepPanel step={step} log={summary.log} onAnswer={live.answerStory} chart={chart} />
      </div>
    );
  if (!table || table.stage === 'story') return null;
  return (
    <div key={table.game} class="campaign-steps">
      <StepPanel
        step={table.step && withSummaries(table.step, scenarios)}
        log={table.lines}
        onAnswer={(answer) => live.prepare(table.game, answer)}
        chart={chart}
      />
    </div>
  );
}
