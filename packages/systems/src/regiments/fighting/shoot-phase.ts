import { findAvailable, type Guidance, keyedOffers, listAvailable, REFEREE } from '@sandtable/engine';
import { doNothing, eachFollowedBy } from '../../common/offers.ts';
import { inPlay } from '../../common/pieces.ts';
import { extrasIn, type Offer, question, type Step, step } from '../flow.ts';
import { keepConditions } from '../special/acts.ts';
import { recordOf } from '../special/records.ts';
import { castOffers } from '../spells/offers.ts';
import { unitOf } from '../units.ts';
import { testNerve } from './nerve.ts';
import { shootOffers } from './shooting.ts';

/** `open` is the shots and spells that are available. */
function guideShooting(open: readonly Offer[], who: string): Guidance {
  const ready = new Set(open.map(({ piece }) => piece));
  const [next] = ready;
  const clickable = [
    open.some(({ piece, needsButton }) => piece === next && !needsButton) && 'a marked enemy',
    ready.size > 1 && `another of your ${ready.size} ${who}`,
  ].filter(Boolean);
  return {
    ...(clickable.length > 0 && { targetHint: clickable.join(', or ') }),
    ...(next && { focus: next }),
  };
}

export const shootPhase: Step = question('shoot-phase', (situation) => {
  const { state } = situation;
  const units = inPlay(state, state.active)
    .filter(({ hasShot }) => !hasShot)
    .map((unit) => ({
      shots: keyedOffers(`shoot:${unit.id}`, () => shootOffers(state, unit)),
      spells: keyedOffers(`cast:${unit.id}`, () => castOffers(state, unit)),
    }));
  const offers = units.map(({ shots, spells }) => [shots, spells]);
  const shoots = units.some(({ shots }) => findAvailable(shots));
  const casts = units.some(({ spells }) => findAvailable(spells));
  const who = [shoots && 'shooters', casts && 'casters'].filter(Boolean).join(' and ');
  return {
    seat: state.active,
    prompt: casts ? (shoots ? 'Shoot or cast' : 'Cast a spell') : 'Shoot',
    hint: 'Nerve is tested after all the shooting.',
    guide: () => guideShooting(listAvailable(offers), who),
    // With nobody to shoot, the phase passes unasked.
    offers: [
      eachFollowedBy(offers, (game) => game.schedule(shootPhase.task(null))),
      shoots || casts ? extrasIn(shootPhase, situation) : [],
      doNothing('done', 'halt', 'Hold fire'),
    ],
  };
});

export const nerveAfterShooting: Step = step('nerve-after-shooting', (game) => {
  for (const unit of inPlay(game.state))
    keepConditions(game, unit, ({ rule }) => !recordOf(rule).endsWithPhase);
  const [next] = game.state.shaken;
  if (!next) return;
  game.note(REFEREE, (state) => {
    state.shaken.shift();
  });
  testNerve(game, unitOf(game.state, next), []);
  game.schedule(nerveAfterShooting.task(null));
});
