import type { GameState, Odds } from '@sandtable/engine';
import type { VNode } from 'preact';
import { formatChance } from './chance.ts';

function OneTarget({ state, odds }: { state: GameState; odds: Odds }): VNode {
  const piece = state.pieces[odds.piece];
  return (
    <table class="odds">
      <caption class={`seat-${piece?.seat}`}>
        <bdi>{piece?.name}</bdi>
      </caption>
      <tbody>
        {odds.outcomes.map(
          ({ label, chance }) =>
            chance > 0 && (
              <tr key={label}>
                <th scope="row">{label}</th>
                <td class="odds-bar" style={{ '--chance': chance }} />
                <td>{formatChance(chance)}</td>
              </tr>
            ),
        )}
      </tbody>
    </table>
  );
}

function ManyTargets({ state, odds }: { state: GameState; odds: readonly Odds[] }): VNode {
  const columnsOf = (outcomes: Odds['outcomes'] = []): Odds['outcomes'] =>
    outcomes.slice(0, -1).filter((_, column) => odds.some((row) => row.outcomes[column]?.chance));
  return (
    <table class="odds many">
      <thead>
        <tr>
          <td />
          {columnsOf(odds[0]?.outcomes).map(({ label }) => (
            <th key={label}>{label}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {odds.map(({ piece, outcomes }) => (
          <tr key={piece}>
            <th scope="row" class={`seat-${state.pieces[piece]?.seat}`}>
              <bdi>{state.pieces[piece]?.name}</bdi>
            </th>
            {columnsOf(outcomes).map(({ label, chance }) => (
              <td key={label}>{chance > 0 ? formatChance(chance) : '–'}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Bars for each piece. Several with the same outcomes get a row each, without the last, which is whatever chance is left. */
export function OddsTable({ state, odds }: { state: GameState; odds: readonly Odds[] }): VNode {
  const kinds = new Set(odds.map(({ outcomes }) => outcomes.map(({ label }) => label).join()));
  if (odds.length > 1 && kinds.size === 1) return <ManyTargets state={state} odds={odds} />;
  return (
    <>
      {odds.map((each) => (
        <OneTarget key={each.piece} state={state} odds={each} />
      ))}
    </>
  );
}
