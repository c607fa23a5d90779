import { count } from '@sandtable/engine';
import {
  CHEM_IDS,
  CHEMS,
  MAX_FATIGUE,
  MAX_HARM,
  type Model,
  type SkirmishState,
  type Stash,
} from '@sandtable/systems/skirmish';
import type { VNode } from 'preact';
import { Icon } from '../../../ui/Icon.tsx';
import { Gauge } from '../../panels/Gauge.tsx';
import { PieceRow } from '../../panels/PieceRow.tsx';
import { RosterFrame, type RosterProps } from '../../panels/RosterFrame.tsx';
import { isModel } from '../art/pieces.ts';
import { ICONS } from '../icons.ts';
import { Portrait } from './Portrait.tsx';
import { standing } from './wording.ts';
import './Roster.css';

type OnPoint = RosterProps['onPoint'];

function ModelRow({ model, onPoint }: { model: Model; onPoint: OnPoint }): VNode {
  const { health } = model.profile;
  return (
    <PieceRow piece={model} class={model.fate ? 'roster-model gone' : 'roster-model'} onPoint={onPoint}>
      <Portrait piece={model} />
      <span class="piece-row-name">
        <bdi>{model.name}</bdi>
      </span>
      {model.at ? (
        <>
          <Gauge of="Health" value={health - model.injuries} limit={health} />
          <Gauge of="Harm" value={model.harm} limit={MAX_HARM} />
          <Gauge of="Fatigue" value={model.fatigue} limit={MAX_FATIGUE} />
        </>
      ) : (
        <small>{standing(model)}</small>
      )}
    </PieceRow>
  );
}

function Holdings({ stash: { ployTokens, caps, parts, chems } }: { stash: Stash }): VNode {
  return (
    <ul class="roster-stash">
      <li>{[count(ployTokens, 'Ploy Token'), count(caps, 'Cap'), count(parts, 'Part')].join(' · ')}</li>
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

export function Roster({ state, seat, onPoint }: RosterProps): VNode {
  const { pieces, stashes, initiative, passed, retreated } = state as SkirmishState;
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
  return (
    <RosterFrame state={state} seat={seat} status={status}>
      <Holdings stash={stashes[seat]} />
      <ul>
        {models.map((model) => (
          <ModelRow key={model.id} model={model} onPoint={onPoint} />
        ))}
      </ul>
    </RosterFrame>
  );
}
