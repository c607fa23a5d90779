import type { Game } from '../core/game.ts';
import { baseOf, type GameState, type Piece, type PieceOf } from '../core/state.ts';
import type { Correction, Corrections, CorrectionVerdict, Landing } from '../corrections/correction.ts';
import type { RefereedRules } from '../referee/rules.ts';
import { asCommand, landingsOf } from './allowing.ts';
import type { Corrector } from './corrector.ts';
import { judgeCorrection } from './judge-correction.ts';
import { makeCorrection } from './make-correction.ts';
import { added, boundsFor, checkRoomLeft, relocated } from './placing.ts';

/** The corrections of a system, from its rules and what it says of its pieces. */
export function correctionsOf<S extends GameState, M>(
  rules: RefereedRules,
  system: Corrector<S, M>,
): Corrections {
  const piecesIn = (state: GameState): PieceOf<S>[] => Object.values(state.pieces) as PieceOf<S>[];

  function landings(state: S, correction: Correction): Landing[] {
    const straight = (body: Piece): Landing => {
      const [from, to] = [state.pieces[body.id]?.at, baseOf(body).centre];
      return { body, route: from ? [from, to] : [to] };
    };
    if (correction.kind === 'move') return relocated(state, correction).map(straight);
    if (correction.kind === 'add')
      return added(system, state, correction).flatMap((body) => (body.members ? [] : straight(body)));
    if (correction.kind !== 'allow') return [];
    const offer = rules.decision(state)?.offers.find(({ id }) => id === correction.command.offer);
    return offer ? landingsOf(state, offer, correction.command) : [];
  }

  function judge(state: S, correction: Correction): CorrectionVerdict {
    const verdict = judgeCorrection(system, state, rules.decision(state), correction);
    if (verdict.refusal || (correction.kind !== 'move' && correction.kind !== 'add')) return verdict;
    const placed =
      correction.kind === 'add' ? added(system, state, correction) : relocated(state, correction);
    const refusal = checkRoomLeft(rules, state, placed);
    return refusal ? { refusal } : verdict;
  }

  return {
    counters: (state, piece) =>
      system.counters(state as S, piece as PieceOf<S>).filter(({ most }) => most > 0),
    attributes: (state, piece) => system.attributes(state as S, piece as PieceOf<S>),
    rolls: (state, piece) => system.rolls(state as S, piece as PieceOf<S>),
    bounds: (state, piece) => boundsFor(system, state as S, piece),
    fallen: (state) => piecesIn(state).filter((piece) => system.hasFallen(state as S, piece)),
    originals: (state) => piecesIn(state).filter((piece) => system.copy(state as S, piece, '', 0).length > 0),
    landings: (state, correction) => landings(state as S, correction),
    asCommand: (state, move) => asCommand(state, rules.decision(state), move),
    judge: (state, correction) => judge(state as S, correction),
    make(state, correction, dice, maker) {
      const verdict = judge(state as S, correction);
      if (verdict.refusal) return verdict;
      return rules.overrule(state, dice, (game) =>
        makeCorrection(system, game as unknown as Game<S, M>, rules.decision(state), verdict, maker),
      );
    },
  };
}
