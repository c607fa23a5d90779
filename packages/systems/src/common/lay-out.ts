import type { GameState, PieceId, Seat, Setup, Side } from '@sandtable/engine';

function sideOf({ scenario, forces }: Setup, seat: Seat): Side {
  const role = scenario.roles[seat] ?? '';
  const { name } = forces[seat];
  return { name: forces[0].name === forces[1].name ? `${name} (${role})` : name, role };
}

/** What every game of two players begins with. Two forces of one name are told apart by their roles. */
export function newGame(
  setup: Setup,
): Pick<GameState, 'system' | 'sides' | 'ledger' | 'awaiting' | 'result'> {
  return {
    system: setup.scenario.system,
    sides: [sideOf(setup, 0), sideOf(setup, 1)],
    ledger: [],
    awaiting: null,
    result: null,
  };
}

/** The id of a side's piece: a1, a2… and b1, b2… */
export function pieceId(seat: Seat, index: number): PieceId {
  return `${seat === 0 ? 'a' : 'b'}${index + 1}`;
}
