import { swissRoundsIn, TOURNAMENT_LIMITS } from '@sandtable/protocol';
import { FORMATS, type Format } from '@sandtable/tournament';
import type { VNode } from 'preact';
import { FORMAT_NAMES } from '../../../components/tournament/words.ts';
import { Choice } from '../../../ui/Choice.tsx';
import { Explained, FIXED, NumberMenu, Section } from './fields.tsx';
import type { FieldsProps } from './form.ts';

const MEANINGS: Readonly<Record<Format, string>> = {
  swiss: 'A set number of rounds. Each meets someone who has done as well',
  league: `Everybody meets everybody. For up to ${TOURNAMENT_LIMITS.leagueEntrants} entrants`,
  knockout: 'The loser goes out, until one is left',
  campaign: 'Crews enter new, and change from game to game',
};

const CUTS = [2, 4, 8, 16, 32, 64];

export function FormatFields({ form: { format, cut, rounds }, played, onChange }: FieldsProps): VNode {
  return (
    <Section title="Format">
      <fieldset class="organiser-format" disabled={played > 0}>
        <Choice
          legend={played > 0 ? FIXED : 'Who meets whom'}
          options={FORMATS.filter((id) => id !== 'campaign').map((id) => ({ id, name: FORMAT_NAMES[id] }))}
          chosen={format}
          onChoose={(id) => onChange({ format: id as Format, cut: 0 })}
          detail={({ id }) => <small>{MEANINGS[id]}</small>}
        />
      </fieldset>
      {format === 'swiss' && (
        <Explained hint="After the last round of Swiss, the best go on to a knockout.">
          <NumberMenu
            label="Cut"
            value={cut}
            usual={CUTS}
            disabled={played > swissRoundsIn(rounds)}
            describe={(each) => `Top ${each}`}
            onChoose={(each) => onChange({ cut: each })}
          />
        </Explained>
      )}
    </Section>
  );
}
