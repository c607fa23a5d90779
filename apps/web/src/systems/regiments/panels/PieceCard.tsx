import { count, type GameState, type Piece } from '@sandtable/engine';
import { type RegimentsState, type Token, UNIT_TYPES, type Unit } from '@sandtable/systems/regiments';
import type { VNode } from 'preact';
import { PieceFrame } from '../../panels/PieceFrame.tsx';
import { isUnit } from '../art/pieces/index.ts';
import { Condition, Damage } from './Condition.tsx';
import { Portrait } from './Portrait.tsx';
import { SpecialRules } from './SpecialRules.tsx';
import { absence, ORDER_NAMES, STATS, scoringOf, typeAndSize } from './wording.ts';
import './PieceCard.css';

function describeWorth(state: GameState, { kind }: Token): string {
  const scoring = scoringOf(state);
  if (!scoring) return '';
  const { across, short } = scoring[kind];
  const where = `wholly within ${scoring.within}″ of the enemy’s edge`;
  return `Worth ${count(across, 'Battle Point')} if its carrier ends the game ${where}, and ${short || 'nothing'} short of that.`;
}

function describeOrder({ phase, active, result }: RegimentsState, { seat, order, charge }: Unit): string {
  if (!order) return phase === 'Move' && active === seat && !result ? 'Awaits its order' : '';
  return [ORDER_NAMES[order], charge?.face, charge?.hindered && 'Hindered'].filter(Boolean).join(' · ');
}

function UnitDetails({ state, unit }: { state: RegimentsState; unit: Unit }): VNode {
  const { profile } = unit;
  return (
    <>
      <dl class="piece-stats unit-stats">
        {STATS.map(({ label, name, of }) => (
          <div key={label} title={name}>
            <dt>{label}</dt>
            <dd>{of(profile)}</dd>
          </div>
        ))}
        <div title="Height, for what it sees over and hides">
          <dt>Ht</dt>
          <dd>{UNIT_TYPES[profile.type].height}</dd>
        </div>
      </dl>
      <p class="unit-standing">
        Damage <Damage unit={unit} />
        <b>{absence(unit) ?? describeOrder(state, unit)}</b>
      </p>
      <p class="unit-rules">
        <SpecialRules profile={profile} />
      </p>
      <Condition unit={unit} />
    </>
  );
}

export function PieceCard({ state, piece }: { state: GameState; piece: Piece }): VNode {
  const notes = isUnit(piece) ? [typeAndSize(piece.profile), `${piece.profile.points} points`] : ['Token'];
  return (
    <PieceFrame name={piece.name} portrait={<Portrait piece={piece} />} notes={notes}>
      {isUnit(piece) ? (
        <UnitDetails state={state as RegimentsState} unit={piece} />
      ) : (
        <>
          <p>{describeWorth(state, piece as Token)}</p>
          <p class="muted">
            A unit that covers it at the end of a phase may take it, unless it is a War Engine or an
            Individual.
          </p>
        </>
      )}
    </PieceFrame>
  );
}
