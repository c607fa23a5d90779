import { TOURNAMENT_LIMITS } from '@sandtable/protocol';
import type { Scoring } from '@sandtable/tournament';
import type { VNode } from 'preact';
import { isSameJson } from '../../../browser/same-json.ts';
import { describeScoring } from '../../../components/tournament/words.ts';
import { Choice } from '../../../ui/Choice.tsx';
import { capitalised } from '../../../ui/capitalise.ts';
import { Switch } from '../../../ui/Switch.tsx';
import { NumberField, Section } from './fields.tsx';
import type { FieldsProps } from './form.ts';
import { PRESETS } from './presets.ts';
import { TieBreakList } from './TieBreakList.tsx';

const VERDICTS = ['win', 'draw', 'loss'] as const;

export function ScoringFields({ form: { scoring }, played, onChange }: FieldsProps): VNode {
  const change = (part: Partial<Scoring>): void => onChange({ scoring: { ...scoring, ...part } });
  return (
    <Section title="Scoring" isFixed={played > 0}>
      <Choice
        legend="Start from"
        options={PRESETS}
        chosen={PRESETS.find((preset) => isSameJson(preset.scoring, scoring))?.id ?? ''}
        onChoose={(id) => change({ ...PRESETS.find((preset) => preset.id === id)?.scoring })}
        detail={({ description }) => <small>{description}</small>}
      />
      <div class="organiser-pair">
        <div class="organiser-points">
          <fieldset class="audience-fields">
            <legend>Points</legend>
            {VERDICTS.map((verdict) => (
              <NumberField
                key={verdict}
                label={capitalised(verdict)}
                value={scoring[verdict]}
                most={TOURNAMENT_LIMITS.points}
                step={0.5}
                onNumber={(points) => change({ [verdict]: points })}
              />
            ))}
          </fieldset>
          <Switch
            label="Add the scenario’s own score"
            isOn={scoring.addsScore}
            onSwitch={(addsScore) => change({ addsScore })}
          />
          <p class="small-print">{describeScoring(scoring)}</p>
        </div>
        <TieBreakList chosen={scoring.tieBreaks} onChange={(tieBreaks) => change({ tieBreaks })} />
      </div>
    </Section>
  );
}
