import type { VNode } from 'preact';
import { AudienceFields } from '../../../components/AudienceFields.tsx';
import { describeDuration } from '../../../components/tournament/words.ts';
import { ClockField } from '../../setup/ClockField.tsx';
import { type Catalogue, shelvesUsed } from './catalogue.ts';
import { Explained, NumberMenu, Section } from './fields.tsx';
import type { FieldsProps } from './form.ts';

const HOUR = 60;
const DAY = 24 * HOUR;
const ROUND_MINUTES = [
  ...[1, 1.5, 2, 2.5, 3, 4, 6].map((hours) => hours * HOUR),
  ...[1, 2, 3, 7, 10, 14].map((days) => days * DAY),
];

export function TimeFields({
  form,
  played,
  catalogue,
  onChange,
}: FieldsProps & { catalogue: Catalogue }): VNode {
  const isRefereed =
    form.format === 'campaign' ||
    shelvesUsed(catalogue, form.rounds).some(({ scenarios }) => scenarios[0]?.hasBots);
  return (
    <Section title="Time and audience">
      <ClockField clock={form} isRefereed={isRefereed} onChoose={onChange} />
      <Explained hint="From a round’s start. When it passes, you rule on what is unfinished.">
        <NumberMenu
          label="Deadline"
          value={form.roundMinutes}
          usual={ROUND_MINUTES}
          describe={(minutes) => `${describeDuration(minutes)} a round`}
          onChoose={(roundMinutes) => onChange({ roundMinutes })}
        />
      </Explained>
      <AudienceFields
        audience={form}
        hasBegun={played > 0}
        onChoose={(choices) => onChange(choices as Partial<typeof form>)}
      />
    </Section>
  );
}
