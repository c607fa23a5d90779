import {
  CHEMS,
  FISTS,
  healthOf,
  type Keyword,
  keywords,
  MAX_FATIGUE,
  type Model,
  mostHarmOf,
  PERKS,
  type Profile,
  RANKS,
  rangeAndTest,
  type SkirmishState,
  STAT_NAMES,
  type Token,
  type TokenKind,
  type Weapon,
  weaponsOf,
} from '@sandtable/systems/skirmish';
import { Fragment, type VNode } from 'preact';
import { Gauge } from '../../panels/Gauge.tsx';
import type { CardSpec } from '../../panels/PieceCard.tsx';
import { isModel } from '../art/pieces.ts';
import { Perks } from './Perks.tsx';
import { STAT_COLUMNS, statusOf } from './wording.ts';
import './card.css';

const TOKEN_NOTES: Readonly<Record<TokenKind, string>> = {
  herd: 'At the end of each Round it scores for the crew with more Health near it. Gunfire and Rummaging can spook it.',
  supplies:
    'A model that starts its move within 1″ may carry it, at a slower pace. The Defender scores by getting it off the table.',
  search:
    'A model within 1″ may Rummage here for Caps and Parts, or for a Chem. A 10 on either die leaves Radiation behind.',
  radiation:
    'Models within 3″ have 1 less Endurance, though never less than 1. Rad-X keeps it off for a Round.',
};

function Keywords({ of, between }: { of: readonly Keyword[]; between: string }): VNode {
  return (
    <>
      {of.map(({ rule, label, meaning }, index) => (
        <Fragment key={rule}>
          {index > 0 && between}
          <abbr title={meaning}>{label}</abbr>
        </Fragment>
      ))}
    </>
  );
}

function WeaponLine({ weapon, spent }: { weapon: Weapon; spent: boolean }): VNode {
  const criticals = keywords(weapon.criticals);
  return (
    <li class={spent ? 'spent' : undefined}>
      <span>
        <bdi>{weapon.name}</bdi>
      </span>
      <b title={`${weapon.dice} dice against ${STAT_NAMES[weapon.stat]}`}>
        {spent ? 'Spent' : rangeAndTest(weapon)}
      </b>
      <small>
        <span>
          <Keywords of={keywords(weapon.traits)} between=", " />
        </span>
        {criticals.length > 0 && (
          <span title="Critical Effects: a Luck Die that hits triggers one">
            <em>Crit</em> <Keywords of={criticals} between=" or " />
          </span>
        )}
      </small>
    </li>
  );
}

function ModelDetails({ model }: { model: Model }): VNode {
  const [health, weapons] = [healthOf(model), weaponsOf(model.profile)];
  // Fists are listed only where there is a line to spare.
  const listed = weapons.length > 1 || weapons[0]?.type === 'melee' ? weapons : [...weapons, FISTS];
  return (
    <>
      <p class="piece-condition">
        <span>
          Health{' '}
          <Gauge
            of="Health"
            value={model.fate === 'incapacitated' ? 0 : health - model.injuries}
            limit={health}
          />
        </span>
        <span>
          Harm <Gauge of="Harm" value={model.harm} limit={mostHarmOf(model)} />
        </span>
        <span>
          Fatigue <Gauge of="Fatigue" value={model.fatigue} limit={MAX_FATIGUE} />
        </span>
      </p>
      <ul class="piece-weapons">
        {listed.map((weapon) => (
          <WeaponLine key={weapon.name} weapon={weapon} spent={model.spent.includes(weapon.name)} />
        ))}
      </ul>
      <Perks of={model.profile.perks} spent={(perk) => !!model.hasStood && !!PERKS[perk].lastStand} />
    </>
  );
}

export function cardOf(state: SkirmishState, piece: Model | Token): CardSpec<Model | Token, Profile> {
  if (!isModel(piece)) return { piece, notes: ['Token'], details: <p>{TOKEN_NOTES[piece.kind]}</p> };
  return {
    piece,
    notes: [
      RANKS[piece.profile.rank],
      statusOf(state, piece) ?? state.sides[piece.seat].name,
      piece.radX && 'Rad-X',
      ...(piece.doses ?? []).map((chem) => CHEMS[chem].name),
    ],
    stats: { columns: STAT_COLUMNS, profile: piece.profile },
    details: <ModelDetails model={piece} />,
    byHand: piece.profile.notes,
  };
}
