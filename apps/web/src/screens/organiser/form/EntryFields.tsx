import { TOURNAMENT_LIMITS } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { Switch } from '../../../ui/Switch.tsx';
import { type Catalogue, shelvesUsed } from './catalogue.ts';
import { Explained, FIXED, NumberField, Section } from './fields.tsx';
import type { FieldsProps } from './form.ts';

const SWITCHES = [
  ['isSignUpOpen', 'Sign-up is open', 'Anyone with the link may enter, late too.'],
  ['reviewsLists', 'I accept each list', 'Otherwise any legal list is accepted.'],
  ['needsCheckIn', 'Entrants must check in', 'Nobody else is paired.'],
] as const;

const ANY_OF = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** Such as "Usual for Squads: 1000 or 2000 points." */
function usualSizes(catalogue: Catalogue, { rounds }: FieldsProps['form']): string[] {
  return shelvesUsed(catalogue, rounds).flatMap(({ name, scenarios: [first] }) =>
    first?.points.sizes.length
      ? `Usual for ${name}: ${ANY_OF.format(first.points.sizes.map(String))} ${first.points.name}.`
      : [],
  );
}

export function EntryFields({
  form,
  played,
  catalogue,
  onChange,
}: FieldsProps & { catalogue: Catalogue }): VNode {
  const hints = played > 0 ? [FIXED] : usualSizes(catalogue, form);
  return (
    <Section title="Entrants and lists">
      {form.format !== 'campaign' && (
        <fieldset disabled={played > 0}>
          <Explained hint={hints.join(' ')}>
            <NumberField
              label="Largest force"
              value={form.forceSize || undefined}
              most={TOURNAMENT_LIMITS.forceSize}
              placeholder="Any"
              onNumber={(forceSize) => onChange({ forceSize })}
            />
          </Explained>
        </fieldset>
      )}
      {SWITCHES.map(([term, label, hint]) => {
        const isFixed = term === 'needsCheckIn' && played > 0;
        return (
          <fieldset key={term} disabled={isFixed}>
            <Explained hint={isFixed ? FIXED : hint}>
              <Switch label={label} isOn={form[term]} onSwitch={(isOn) => onChange({ [term]: isOn })} />
            </Explained>
          </fieldset>
        );
      })}
    </Section>
  );
}
