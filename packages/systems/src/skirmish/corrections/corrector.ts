import { baseOf, CORRECTION, type Correction, say, update } from '@sandtable/engine';
import { type Corrector, isNamedIn } from '@sandtable/engine/by-hand';
import { objectionOnceDecided, settleBlocks } from '../../blocks/loaded.ts';
import {
  objectionToRemoval,
  removalOf,
  removeToken,
  rollKind,
  settleToken,
} from '../../common/corrections.ts';
import { inPlay } from '../../common/pieces.ts';
import { blockSteps } from '../attack/block.ts';
import { checkConfusion } from '../attack/confusion.ts';
import { checkSuddenEnd } from '../ending.ts';
import type { Game, Module } from '../flow.ts';
import { clearOfBase, clearOfTallTerrain } from '../ground.ts';
import { newModel } from '../lay-out.ts';
import { leaveTable } from '../leave.ts';
import { modelOf } from '../pieces.ts';
import { healthOf, mostHarmOf } from '../special/in-force.ts';
import type { SkirmishState } from '../state.ts';
import { modelAttributes } from './attributes.ts';
import { isOfStash, stashAttributes } from './stash.ts';

const ROLLS = [rollKind('attack', 'attack'), rollKind('test', 'Test that is not an attack')];

function objectionInMidAction(state: SkirmishState, correction: Correction): string | undefined {
  const isBusy = (id: string): boolean => state.agenda.some((task) => isNamedIn(task, id));
  // Who may block, and whom the shooter may then pick, were settled by where everyone stood.
  const isAiming = blockSteps.some(({ name }) => name === state.agenda[0]?.step);
  if (isAiming && ['move', 'add', 'remove'].includes(correction.kind))
    return 'A shot is being aimed. Take it back, or let it be fired first';
  if (correction.kind === 'stat' && correction.stat.startsWith('profile.weapons') && isBusy(correction.piece))
    return 'Its weapons cannot change in the middle of an Action. Finish that first';
  // The question may be whether to use the very Chem or Ploy.
  if (
    correction.kind === 'stat' &&
    isOfStash(correction.stat) &&
    state.round > 0 &&
    state.agenda[0]?.step !== 'play-turn'
  )
    return 'A crew’s Chems and Ploy Tokens can change only between Actions. Finish what is being decided first';
  const mayScatterOthers = correction.kind === 'remove' && correction.isCasualty;
  return mayScatterOthers && inPlay(state).some(({ id }) => isBusy(id))
    ? 'A casualty may make others flee, so finish what is being decided first'
    : undefined;
}

/** A model that has been picked but has yet to act must do so, which it may no longer be able to. */
function settleTurn(game: Game, correction: Correction): void {
  const { turn, pieces } = game.state;
  if (!turn || (correction.kind !== 'remove' && correction.kind !== 'stat')) return;
  const isReleased = turn.model === correction.piece && turn.actions.length === 0;
  const orders = turn.orders.filter((id) => pieces[id]?.at);
  game.note(CORRECTION, { turn: { ...turn, orders, model: isReleased ? null : turn.model } });
}

/** A model that loses a perk or a Chem may have more wounds than it can now hold. */
function settleWounds(game: Game, correction: Correction): void {
  const model = correction.kind === 'stat' ? game.state.pieces[correction.piece] : undefined;
  if (model?.kind !== 'model' || model.fate) return;
  const [harm, injuries] = [
    Math.min(model.harm, mostHarmOf(model)),
    Math.min(model.injuries, healthOf(model) - 1),
  ];
  if (harm < model.harm || injuries < model.injuries)
    game.note(CORRECTION, update(model, { harm, injuries }));
}

export const corrector: Corrector<SkirmishState, Module> = {
  counters: (_, piece) =>
    piece.kind === 'model'
      ? [
          { id: 'harm', name: 'Harm', value: piece.harm, most: mostHarmOf(piece) },
          { id: 'injuries', name: 'Injuries', value: piece.injuries, most: healthOf(piece) - 1 },
        ]
      : [],

  attributes: (state, piece) =>
    piece.kind === 'model' ? [...modelAttributes(piece), ...stashAttributes(state, piece.seat)] : [],
  rolls: (_, { kind }) => (kind === 'model' ? ROLLS : []),
  copy: (_, piece, id, seat) => (piece.kind === 'model' ? [newModel(id, seat, piece.profile)] : []),

  remove(game, piece, isCasualty) {
    if (piece.kind !== 'model') removeToken(game, piece);
    else if (isCasualty) {
      leaveTable(game, piece, 'incapacitated', { rule: 'damage', text: say`${piece} is Incapacitated` });
      game.schedule(checkConfusion.task({ model: piece.id, base: baseOf(piece) }));
    } else {
      game.emit(removalOf(piece), update(piece, { at: null, isRemoved: true }));
      for (const module of game.modules) module.onLeaving?.(game, piece);
      if (game.state.round > 0) game.schedule(checkSuddenEnd.task(null));
    }
  },

  bounds(state, { id, kind }) {
    const others = kind === 'model' ? inPlay(state).filter((other) => other.id !== id) : [];
    return [...clearOfTallTerrain(state), ...others.map(clearOfBase)];
  },

  // One that got out has scored, and taken its supplies with it.
  hasFallen: (_, piece) =>
    !!piece.isRemoved ||
    (piece.kind === 'model' && (piece.fate === 'incapacitated' || piece.fate === 'fled')),

  objection: (state, correction) =>
    objectionInMidAction(state, correction) ??
    objectionOnceDecided(state) ??
    objectionToRemoval(state, correction, state.round > 0),

  settle(game, correction, before) {
    game.schedule(...settleBlocks(game.state));
    settleTurn(game, correction);
    settleWounds(game, correction);
    settleToken(game, correction);
    const was = correction.kind === 'move' ? before.pieces[correction.piece] : undefined;
    if (was?.kind !== 'model' || was.at) return;
    game.note(CORRECTION, (state) => {
      const model = modelOf(state, was.id);
      model.fate = null;
      delete model.felled;
      model.injuries = Math.min(model.injuries, healthOf(model) - 1);
    });
    for (const module of game.modules) module.onPutBack?.(game, modelOf(game.state, was.id));
  },
};
