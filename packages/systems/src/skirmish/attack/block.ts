import { baseOf, button, type Command, type PickInput, type PieceId, say } from '@sandtable/engine';
import { lazyTarget } from '../../common/lazy.ts';
import { passOver } from '../../common/offers.ts';
import { enemiesOf } from '../../common/pieces.ts';
import { type Game, type Offer, question, type Step } from '../flow.ts';
import { isExhausted, modelOf } from '../pieces.ts';
import { obscuring } from '../sight.ts';
import type { SkirmishState } from '../state.ts';
import { chosenBoosts, tooTiring } from './boosts.ts';
import { type Firing, fire, firingOf, forecastShot, shotBarred, swingNeeded, swingsOf } from './shot.ts';
import { tooManySupporters } from './support.ts';
import { weaponOf } from './weapons.ts';

/** An Open Fire whose target is still being settled. */
interface Aiming {
  readonly shooter: PieceId;
  readonly weapon: string;
  /** Targets that a friend has blocked for. */
  readonly shielded: readonly PieceId[];
  /** The friends that did so. Nobody blocks for them in turn. */
  readonly blockers: readonly PieceId[];
  readonly isAlone?: true;
}

interface Targeting extends Pick<Offer, 'options' | 'check' | 'forecast' | 'resolve'> {
  readonly input: PickInput;
}

/** Picking a target and the extras, both at first and again after a block. */
export function targeting(
  state: SkirmishState,
  firing: Firing,
  { shielded, blockers }: Pick<Aiming, 'shielded' | 'blockers'> = { shielded: [], blockers: [] },
): Targeting {
  const { shooter, weapon, boosts, isAlone } = firing;
  const targets = enemiesOf(state, shooter).map((enemy) =>
    lazyTarget(enemy.id, () => {
      // It could be shot when it blocked, and stays so whatever is corrected since.
      if (blockers.includes(enemy.id)) return undefined;
      return shielded.includes(enemy.id)
        ? { rule: 'block', text: `The shot at ${enemy.name} was blocked`, pieces: [enemy.id] }
        : shotBarred(state, firing, enemy);
    }),
  );
  return {
    input: { kind: 'pick', targets },
    options: boosts,
    check({ target, options }) {
      const chosen = chosenBoosts(boosts, options);
      return (
        tooManySupporters(shooter, chosen) ??
        tooTiring(chosen) ??
        swingNeeded(firing, modelOf(state, target), chosen)
      );
    },
    forecast: (command) => forecastShot(state, firing, command),
    resolve(game: Game, { target = '', options = [] }: Command): void {
      const aiming = {
        shooter: shooter.id,
        weapon: weapon.name,
        shielded,
        blockers,
        ...(isAlone && { isAlone }),
      };
      game.schedule(offerBlock.task({ ...aiming, target, options }));
    },
  };
}

function firingAgain(state: SkirmishState, aiming: Aiming): Firing {
  const shooter = modelOf(state, aiming.shooter);
  return firingOf(state, shooter, weaponOf(shooter, aiming.weapon), !isExhausted(shooter), aiming.isAlone);
}

const offerBlock: Step<Aiming & { target: PieceId; options: readonly string[] }> = question(
  'offer-block',
  ({ state }, { target: targetId, options, ...aiming }) => {
    const firing = firingAgain(state, aiming);
    const target = modelOf(state, targetId);
    const shot: Command = { offer: 'allow', target: targetId, options };
    const hiding = aiming.blockers.includes(targetId)
      ? []
      : obscuring(state, firing.shooter, firing.weapon, target);
    const blocks = hiding.map(
      (blocker): Offer => ({
        id: `block:${blocker.id}`,
        rule: 'block',
        role: 'answer',
        label: `${blocker.name} blocks`,
        input: { kind: 'choose', shape: baseOf(blocker) },
        unavailable: shotBarred(state, firing, blocker),
        forecast: () => forecastShot(state, firing, { offer: 'block', target: blocker.id }),
        resolve(game) {
          game.emit({
            rule: 'block',
            seat: blocker.seat,
            text: say`${blocker} blocks the shot at ${target}`,
          });
          const shielded = [...aiming.shielded, targetId];
          game.schedule(retarget.task({ ...aiming, shielded, blockers: [blocker.id, ...aiming.blockers] }));
        },
      }),
    );
    const allow: Offer = button('finish', {
      id: shot.offer,
      rule: 'open-fire',
      label: 'Don’t block',
      forecast: () => forecastShot(state, firing, shot),
      resolve: (game) => fire(game, firing, shot),
    });
    return {
      seat: target.seat,
      prompt: `${firing.shooter.name} is firing at ${target.name}. Block the shot?`,
      hint: 'The shooter must then fire at the blocker, or pick another target.',
      focus: targetId,
      offers: [...blocks, allow],
    };
  },
);

const retarget: Step<Aiming> = question('retarget', ({ state }, aiming) => {
  const firing = firingAgain(state, aiming);
  const { shooter, weapon } = firing;
  const blocker = modelOf(state, aiming.blockers[0]);
  const offer: Offer = {
    id: 'retarget',
    rule: 'open-fire',
    role: 'action',
    label: 'Open Fire',
    detail: weapon.name,
    piece: shooter.id,
    ...targeting(state, firing, aiming),
  };
  const swung = swingNeeded(firing, blocker, []) && { options: swingsOf(firing).map(({ id }) => id) };
  return {
    seat: shooter.seat,
    prompt: `${blocker.name} blocks. Fire at it, or at another target`,
    focus: shooter.id,
    offers: [offer],
    fallback: { offer: offer.id, target: blocker.id, ...swung },
    ifDiceDown: passOver,
  };
});

export const blockSteps = [offerBlock, retarget];
