import { count, type GameState, type Piece } from '@sandtable/engine';
import {
  carriedBy,
  forceOf,
  isInCover,
  MOST_MOVES,
  modelsOf,
  type Objective,
  type SquadsState,
  type Unit,
  type Weapon,
} from '@sandtable/systems/squads';
import type { VNode } from 'preact';
import { Gauge } from '../../panels/Gauge.tsx';
import { PieceFrame } from '../../panels/PieceFrame.tsx';
import type { SquadsPiece } from '../art/pieces/index.ts';
import { Portrait, UnitPortrait } from './Portrait.tsx';
import { Tags } from './Tags.tsx';
import { absence, STATS } from './wording.ts';
import './squads.css';

function Weapons({ weapons }: { weapons: readonly Weapon[] }): VNode {
  return (
    <table class="squad-weapons">
      <thead>
        <tr>
          <th scope="col">Weapon</th>
          <th scope="col">Range</th>
          <th scope="col" title="Rate of fire: the dice that each model rolls">
            Rate
          </th>
          <th scope="col" title="Taken from the target's Resolve">
            Force
          </th>
        </tr>
      </thead>
      <tbody>
        {weapons.map(({ name, range, rateOfFire, force }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{range}″</td>
            <td>{rateOfFire}</td>
            <td>{force}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function UnitCard({ state, unit }: { state: SquadsState; unit: Unit }): VNode {
  const { name, members, profile, threat, moves } = unit;
  const wounded = modelsOf(state, unit).find(({ wounds }) => wounds > 0);
  const away = absence(unit);
  const notes = [
    members.length > 0 && count(members.length, 'model'),
    away ?? (!wounded && state.sides[unit.seat].name),
    wounded && `${wounded.wounds}/${profile.wounds} wounds taken`,
  ];
  return (
    <PieceFrame name={name} portrait={<UnitPortrait state={state} unit={unit} />} notes={notes}>
      <dl class="piece-stats">
        {STATS.map(({ label, meaning, of }) => (
          <div key={label} title={meaning}>
            <dt>{label}</dt>
            <dd>{of({ ...profile, threat })}</dd>
          </div>
        ))}
      </dl>
      <p class="piece-condition">
        <span>
          Moves used <Gauge of="Moves" value={moves} limit={MOST_MOVES} />
        </span>
        <span>
          Objectives <Gauge of="Objectives" value={carriedBy(state, unit).length} limit={threat} />
        </span>
      </p>
      <Weapons weapons={profile.weapons} />
      {unit.overflow && <p class="muted">It comes on when it Moves or Runs.</p>}
      {!away && <Tags unit={unit} boons={isInCover(state, unit) ? ['In cover'] : []} />}
    </PieceFrame>
  );
}

function ObjectiveCard({ state, objective }: { state: SquadsState; objective: Objective }): VNode {
  const carrier = objective.carrier && state.pieces[objective.carrier.unit];
  const pickUp = state.rules.find((rule) => rule.rule === 'forced-pick-up');
  const lying = objective.at ? 'Free to be taken' : 'To be placed';
  return (
    <PieceFrame
      name={objective.name}
      portrait={<Portrait piece={objective} />}
      notes={[carrier ? `Carried by ${carrier.name}` : lying]}
    >
      <p>It scores for whoever holds it after turn {state.turns}. A unit carries as many as its Threat.</p>
      {pickUp && !carrier && (
        <p>
          From turn {pickUp.fromTurn}, a unit that starts or ends its activation within {pickUp.range}″ must
          take it, if it has room.
        </p>
      )}
    </PieceFrame>
  );
}

export function PieceCard(props: { state: GameState; piece: Piece }): VNode {
  const state = props.state as SquadsState;
  const piece = props.piece as SquadsPiece;
  if (piece.kind === 'objective') return <ObjectiveCard state={state} objective={piece} />;
  const unit =
    piece.kind === 'unit'
      ? piece
      : forceOf(state, piece.seat).find(({ members }) => members.includes(piece.id));
  if (unit) return <UnitCard state={state} unit={unit} />;
  // The model that was being looked at has fallen, and so has left its unit.
  return (
    <PieceFrame name={piece.name} portrait={<Portrait piece={piece} />} notes={['Casualty']}>
      {null}
    </PieceFrame>
  );
}
