import { castDraft } from 'immer';
import type { Command } from '../core/command.ts';
import { caption, type Sentence, type Show, say } from '../core/event.ts';
import type { Refusal } from '../core/game.ts';
import { type Game, update } from '../core/game.ts';
import { baseOf, type GameState, type Piece, type PieceOf, type Task } from '../core/state.ts';
import {
  CORRECTION,
  type Correction,
  type CorrectionVerdict,
  type Maker,
} from '../corrections/correction.ts';
import type { Decision } from '../referee/decision.ts';
import type { RuleOffer } from '../referee/question.ts';
import type { Corrector } from './corrector.ts';
import { agendaWithout } from './judge-correction.ts';
import { added, relocated } from './placing.ts';

type Accepted = Exclude<CorrectionVerdict, Refusal>;

function showOf(was: Piece | undefined, body: Piece): Show {
  const at = baseOf(body).centre;
  if (!was?.at) return caption(at, 'Put back');
  if (!body.footprint) return { kind: 'travel', piece: body.id, route: [was.at, at] };
  const stances = [
    { at: was.at, facing: was.facing ?? 0 },
    { at, facing: body.facing ?? 0 },
  ];
  return { kind: 'manoeuvre', piece: body.id, stances };
}

function openingOf(maker: Maker | undefined): Sentence {
  if (maker === undefined) return ['A correction is agreed: '];
  return maker === 'judge' ? ['The judge’s correction: '] : say`On trust, ${{ side: maker }} `;
}

/** Logs it, and counts it for the result. */
function announce<S extends GameState, M>(
  game: Game<S, M>,
  { correction, terms, breaks }: Accepted,
  maker: Maker | undefined,
): void {
  const broken = breaks && { also: [breaks.rule], detail: `Against the rules: ${breaks.text}` };
  const tally =
    correction.kind === 'allow' ? 'allowed' : correction.kind === 'roll' ? 'changedRolls' : 'corrections';
  game.emit({ rule: CORRECTION, text: [...openingOf(maker), ...terms], ...broken }, (state) => {
    state[tally] = (state[tally] ?? 0) + 1;
    if (correction.kind !== 'score') return;
    const { seat, points } = correction;
    state.ledger.push({
      seat,
      points,
      rule: CORRECTION,
      text: maker === 'judge' ? 'The judge’s correction' : 'Agreed correction',
    });
  });
}

function changePiece<S extends GameState, M>(
  system: Corrector<S, M>,
  game: Game<S, M>,
  correction: Extract<Correction, { piece: string }>,
): void {
  const before = game.state;
  const piece = before.pieces[correction.piece] as PieceOf<S>;
  const edit = (change: (draft: Piece, state: GameState) => void): void =>
    game.emit({ rule: CORRECTION, show: caption(baseOf(piece).centre, 'Corrected') }, (state) => {
      change(state.pieces[piece.id] as Piece, state as GameState);
    });
  switch (correction.kind) {
    case 'counter':
      edit((draft) => Object.assign(draft, { [correction.counter]: correction.value }));
      break;
    case 'stat': {
      const attribute = system.attributes(before, piece).find(({ id }) => id === correction.stat);
      edit((draft, state) => attribute?.set(draft, correction.value, state));
      break;
    }
    case 'roll': {
      const { roll, dice, modifier, reason } = correction;
      const { [roll]: _replaced, ...others } = piece.nextRolls ?? {};
      const nextRolls = dice || modifier ? { ...others, [roll]: { dice, modifier, reason } } : others;
      edit((draft) => Object.assign(draft, { nextRolls }));
      break;
    }
    case 'move':
      for (const body of relocated(before, correction)) {
        const { id, at, footprint, facing } = body;
        const show = showOf(before.pieces[id], body);
        game.emit({ rule: CORRECTION, show }, (state) => {
          update(body, { at, ...(footprint && { facing }) })(state);
          delete state.pieces[id]?.isRemoved;
        });
      }
      break;
    case 'add':
      game.emit({ rule: CORRECTION, show: caption(correction.at, 'Added') }, ({ pieces }) => {
        for (const each of added(system, before, correction)) pieces[each.id] = castDraft(each);
      });
      break;
    case 'remove':
      system.remove(game, piece, correction.isCasualty);
  }
}

/** Makes a correction that has been judged, and gives what is left of the agenda. */
export function makeCorrection<S extends GameState, M>(
  system: Corrector<S, M>,
  game: Game<S, M>,
  decision: Decision | null,
  verdict: Accepted,
  maker: Maker | undefined,
): readonly Task[] {
  const { correction } = verdict;
  const before = game.state;
  announce(game, verdict, maker);
  if (correction.kind === 'allow') {
    const { command } = correction;
    const offer = decision?.offers.find(({ id }) => id === command.offer) as RuleOffer<S, M>;
    offer.resolve(game, command as Command);
    return before.agenda.slice(1);
  }
  if (correction.kind !== 'score') changePiece(system, game, correction);
  if (correction.kind !== 'roll') system.settle(game, correction, before);
  // The question is still first on the agenda, so it is asked afresh.
  return (correction.kind === 'remove' && agendaWithout(system, before, correction)) || before.agenda;
}
