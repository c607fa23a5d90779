import {
  baseOf,
  button,
  count,
  type FlipInput,
  type Forecast,
  type Hint,
  hintText,
  keyedOffers,
  lazyOffers,
  lineJoining,
  type PieceId,
  rangeRing,
  routeOf,
  say,
} from '@sandtable/engine';
import { inches, overlapping, type Point, routeEnd } from '@sandtable/geometry';
import { lazyTarget } from '../../common/lazy.ts';
import { doNothing } from '../../common/offers.ts';
import { enemiesOf, supposing } from '../../common/pieces.ts';
import { scorePreviewOf } from '../../common/score-preview.ts';
import { forecastBrawl } from '../brawl.ts';
import { nameCard } from '../cards.ts';
import { type Offer, question, type Situation, type Step } from '../flow.ts';
import type { DisksState, Unit } from '../state.ts';
import { deedOf, deeds, isBuilding } from '../town.ts';
import { isInBrawl, unitOf } from '../units.ts';
import { abilityOffers } from './abilities.ts';
import { flipAlong, flipInput } from './flipping.ts';
import { landsOn, underfoot, WHIRLWIND_JOLT } from './landing.ts';
import { fire, forecastShot, gunBarred, type Haste, shotBarred, targetsOf } from './shooting.ts';

const SHOOT = 'shoot';

function shootOffer(state: DisksState, unit: Unit, haste: Haste): Offer {
  const targets = enemiesOf(state, unit).map((enemy) =>
    lazyTarget(enemy.id, () => shotBarred(state, unit, enemy)),
  );
  const noTarget = { rule: 'shoot', text: 'No enemy that can be shot is in sight and in range' };
  return {
    id: SHOOT,
    rule: 'shoot',
    role: 'action',
    label: 'Shoot',
    targetHint: 'a marked enemy',
    piece: unit.id,
    input: { kind: 'pick', targets },
    marks: () => [rangeRing(unit, inches(unit.profile.shootin?.range ?? 0), 'Range')],
    unavailable: gunBarred(unit) ?? (targets.some(({ unavailable }) => !unavailable) ? undefined : noTarget),
    canBeAllowed: unit.profile.shootin !== null,
    forecast: ({ target }) => forecastShot(state, unit, unitOf(state, target), haste),
    resolve: (game, { target }) => fire(game, unit, unitOf(state, target), haste),
  };
}

/** A disk that lies partly on a Deed looks to be in it, so the difference is spelt out. */
function describeGround(state: DisksState, unit: Unit): string | undefined {
  const deed = deedOf(state, unit);
  if (deed) {
    const cover = deed.cover === 'open' ? 'no' : deed.cover;
    return `In the ${deed.name}: ${cover} cover${isBuilding(deed) ? ', and one flip next time' : ''}`;
  }
  const touched = deeds(state).find(({ shape }) => overlapping(baseOf(unit), shape));
  return touched && `Not in the ${touched.name}: its centre is outside`;
}

/** Where it would stand, whom it would pin or could shoot, and how the Deeds would fall. */
function forecastFlips({ state: now, modules }: Situation, unit: Unit, at: Point): Forecast {
  const pinned = landsOn(now, unit, at);
  const moved = { ...unit, at, pins: pinned?.id ?? null };
  const state = supposing(now, moved);
  const lines = (pinned ? [] : targetsOf(state, moved)).map((target) => lineJoining(moved, target, 'good'));
  const brawl = pinned ? forecastBrawl(now, unit, pinned) : {};
  const notes = [
    describeGround(state, moved),
    ...(brawl.notes ?? []),
    underfoot(now, unit, at).some(({ kind }) => kind === 'whirlwind') &&
      `Lands on a Whirlwind: Jolt ${WHIRLWIND_JOLT}`,
    ...modules.flatMap((module) => module.forecastMove?.(state, moved) ?? []),
  ];
  return {
    ...brawl,
    marks: lines,
    notes: notes.filter((note) => typeof note === 'string'),
    scorePreview: scorePreviewOf({ state, modules }),
  };
}

function flipHint(state: DisksState, unit: Unit, { limit }: FlipInput): Hint {
  const why =
    limit.rule === 'buildings' ? `, since it starts in the ${deedOf(state, unit)?.name}` : ' at most';
  return ({ Drag }) => `${Drag} it toward a point: ${count(limit.flips, 'flip')}${why}.`;
}

function flipOffer(situation: Situation, unit: Unit): Offer {
  const input = flipInput(situation.state, unit);
  return {
    id: 'flip',
    rule: 'flip',
    role: 'action',
    label: 'Flip',
    hint: flipHint(situation.state, unit, input),
    piece: unit.id,
    input,
    forecast: (command) => forecastFlips(situation, unit, routeEnd(routeOf(input, command))),
    resolve(game, command) {
      flipAlong(game, unit, routeOf(input, command));
      game.schedule(shootOnTheMove.task({ unit: unit.id }));
    },
  };
}

export const bootAttacker: Step<{ unit: PieceId }> = question('boot-attacker', (situation, { unit: id }) => {
  const { state } = situation;
  const unit = unitOf(state, id);
  // A correction can lock it in a brawl after its card has come up.
  if (isInBrawl(state, unit)) return null;
  const [warning] = situation.modules.flatMap((module) => module.forecastMove?.(state, unit) ?? []);
  const wait: Offer = button('finish', {
    id: 'wait',
    rule: 'wait',
    label: 'Wait',
    resolve: (game) => game.emit({ rule: 'wait', seat: unit.seat, text: say`${unit} waits` }),
  });
  const flip = flipOffer(situation, unit);
  return {
    seat: unit.seat,
    prompt: `${unit.name} acts on ${nameCard(unit.card ?? 'A')}: move, shoot, or both`,
    ...(warning && { hint: (verbs) => `${warning}. ${hintText(flip.hint, verbs)}` }),
    focus: id,
    offers: [
      flip,
      keyedOffers(SHOOT, () => shootOffer(state, unit, null)),
      lazyOffers(() => abilityOffers(state, unit)),
      wait,
    ],
  };
});

const shootOnTheMove: Step<{ unit: PieceId }> = question('shoot-on-the-move', ({ state }, { unit: id }) => {
  const unit = unitOf(state, id);
  if (!unit.at || isInBrawl(state, unit)) return null;
  return {
    seat: unit.seat,
    prompt: `${unit.name} may shoot, with one bullet fewer for moving`,
    focus: id,
    offers: [shootOffer(state, unit, 'moved'), doNothing('hold', 'wait', 'Hold fire')],
  };
});
