import { count, type Seat } from '@sandtable/engine';
import {
  CHEM_IDS,
  CHEMS,
  healthOf,
  MAX_FATIGUE,
  type Model,
  mostHarmOf,
  type SkirmishState,
  type Stash,
} from '@sandtable/systems/skirmish';
import { Binoculars } from 'lucide';
import type { VNode } from 'preact';
import { Icon } from '../../../ui/Icon.tsx';
import { isOutOfGame } from '../../panels/away.ts';
import { Gauge } from '../../panels/Gauge.tsx';
import type { RosterRow, RosterSpec } from '../../panels/Roster.tsx';
import { RuleNotes } from '../../panels/RuleNotes.tsx';
import { isModel } from '../art/pieces.ts';
import { ICONS } from '../icons.ts';
import { crewNotes, statusOf } from './wording.ts';
import './roster.css';

function rowOf(state: SkirmishState, model: Model): RosterRow<Model> {
  const health = healthOf(model);
  const cells = model.at ? (
    <>
      <Gauge of="Health" value={health - model.injuries} limit={health} />
      <Gauge of="Harm" value={model.harm} limit={mostHarmOf(model)} />
      <Gauge of="Fatigue" value={model.fatigue} limit={MAX_FATIGUE} />
    </>
  ) : (
    <small>{statusOf(state, model)}</small>
  );
  return { piece: model, gone: Boolean(model.fate) || isOutOfGame(state, model), cells };
}

function StashList({ stash: { ployTokens, caps, parts, chems, scoutingPoints } }: { stash: Stash }): VNode {
  return (
    <ul class="roster-stash">
      <li>{[count(ployTokens, 'Ploy Token'), count(caps, 'Cap'), count(parts, 'Part')].join(' · ')}</li>
      {!!scoutingPoints && (
        <li
          class="roster-chem"
          title="Each rolls a Rummage die again. Before Round 1 they also move models 3″"
        >
          <Icon of={Binoculars} /> {count(scoutingPoints, 'Scouting Point')}
        </li>
      )}
      {CHEM_IDS.filter((chem) => chems.includes(chem)).map((chem) => {
        const icon = ICONS[chem];
        const doses = chems.filter((held) => held === chem).length;
        return (
          <li key={chem} class="roster-chem" title={CHEMS[chem].effect}>
            {icon && <Icon of={icon} />} {CHEMS[chem].name}
            {doses > 1 && ` ×${doses}`}
          </li>
        );
      })}
    </ul>
  );
}

export function rosterOf(state: SkirmishState, seat: Seat): RosterSpec<Model> {
  const { pieces, stashes, initiative, passed, retreated } = state;
  const stash = stashes[seat];
  const models = Object.values(pieces)
    .filter(isModel)
    .filter((model) => model.seat === seat);
  const status = (
    <>
      {retreated === seat ? (
        <small class="roster-tag">Retreating</small>
      ) : (
        passed === seat && <small class="roster-tag">Passed</small>
      )}
      {initiative === seat && (
        <small
          class="roster-tag roster-initiative"
          title="Holds the Initiative Token, and takes a Round's first Turn"
        >
          Initiative
        </small>
      )}
    </>
  );
  return {
    rowClass: 'roster-model',
    status,
    resources: (
      <>
        <StashList stash={stash} />
        <RuleNotes of={crewNotes(stash.factionPloys, stash.notes, stash.ploysUsed)} />
      </>
    ),
    groups: [{ rows: models.map((model) => rowOf(state, model)) }],
  };
}
