import type { VNode } from 'preact';
import { AboutFields } from './AboutFields.tsx';
import type { Catalogue } from './catalogue.ts';
import { EntryFields } from './EntryFields.tsx';
import { FormatFields } from './FormatFields.tsx';
import type { FieldsProps } from './form.ts';
import { RoundFields } from './RoundFields.tsx';
import { withCut } from './rounds.ts';
import { ScoringFields } from './ScoringFields.tsx';
import { TimeFields } from './TimeFields.tsx';
import '../organiser.css';
import './FormFields.css';

interface Props extends Omit<FieldsProps, 'played'> {
  /** The id of the `form` element that the name belongs to. It cannot hold the rest, which may open the table editor. */
  readonly id: string;
  readonly catalogue: Catalogue;
  readonly played?: number;
}

/** An event's terms, for making it and for changing it. */
export function FormFields({ id, catalogue, played = 0, ...rest }: Props): VNode {
  const props = { played, ...rest };
  const changeFormat: FieldsProps['onChange'] = (changes) =>
    rest.onChange(
      changes.cut === undefined
        ? changes
        : { ...changes, rounds: withCut(rest.form.rounds, changes.cut, catalogue.shelves) },
    );
  return (
    <div class="organiser-form">
      <div class="organiser-pair">
        <AboutFields id={id} {...props} />
        <FormatFields {...props} onChange={changeFormat} />
      </div>
      {rest.form.format !== 'campaign' && <RoundFields catalogue={catalogue} {...props} />}
      <div class="organiser-pair">
        <EntryFields catalogue={catalogue} {...props} />
        <TimeFields catalogue={catalogue} {...props} />
      </div>
      <ScoringFields {...props} />
    </div>
  );
}
