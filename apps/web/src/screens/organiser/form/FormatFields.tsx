import { CAMPAIGN_LIMITS, swissRoundsIn, TOURNAMENT_LIMITS } from '@sandtable/protocol';
import { FORMATS, type Format } from '@sandtable/tournament';
import type { VNode } from 'preact';
import { FORMAT_NAMES } from '../../../components/tournament/words.ts';
import { Choice } from '../../../ui/Choice.tsx';
import { Switch } from '../../../ui/Switch.tsx';
import { Explained, FIXED, NumberMenu, Section } from './fields.tsx';
import type { FieldsProps } from './form.ts';

const MEANINGS: Readonly<Record<Format, string>> = {
  swiss: 'A set number of rounds. Each meets someone who has done as well',
  league: `Everybody meets everybody. For up to ${TOURNAMENT_LIMITS.leagueEntrants} entrants`,
  knockout: 'The loser goes out, until one is left',
  campaign: `Skirmish crews fight over a map, and change from game to game. For up to ${CAMPAIGN_LIMITS.entrants}`,
};

const CUTS = [2, 4, 8, 16, 32, 64];

function CampaignFields({ form: { games, challenges }, onChange }: FieldsProps): VNode {
  return (
    <>
      <Explained hint="The crews settle each game’s Location and scenario.">
        <label>
          <b>Games for each crew</b>
          <select
            value={games}
            onChange={({ currentTarget }) => onChange({ games: Number(currentTarget.value) })}
          >
            {Array.from({ length: CAMPAIGN_LIMITS.rounds }, (_, index) => (
              <option key={index}>{index + 1}</option>
            ))}
          </select>
        </label>
      </Explained>
      <Explained hint="You can pair rounds either way.">
        <Switch
          label="Crews may challenge each other"
          isOn={challenges}
          onSwitch={(isOn) => onChange({ challenges: isOn })}
        />
      </Explained>
    </>
  );
}

export function FormatFields(props: FieldsProps): VNode {
  const {
    form: { format, cut, rounds },
    played,
    isMade,
    onChange,
  } = props;
  const formats = FORMATS.filter((id) => !isMade || (id === 'campaign') === (format === 'campaign'));
  return (
    <Section title="Format">
      <fieldset class="organiser-format" disabled={played > 0}>
        <Choice
          legend={played > 0 ? FIXED : 'Who meets whom'}
          options={formats.map((id) => ({ id, name: FORMAT_NAMES[id] }))}
          chosen={format}
          onChoose={(id) => onChange({ format: id as Format, cut: 0 })}
          detail={({ id }) => <small>{MEANINGS[id]}</small>}
        />
      </fieldset>
      {format === 'campaign' && <CampaignFields {...props} />}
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
