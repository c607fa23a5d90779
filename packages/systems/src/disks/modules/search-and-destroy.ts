import { type Claim, caption, count, isDiceDown, type ScorePreview, say } from '@sandtable/engine';
import { statsFor } from '../../common/stats.ts';
import { sum } from '../../common/sum.ts';
import { hurt } from '../damage.ts';
import type { Deed } from '../deeds.ts';
import { type Game, type Implementation, paced, type Step } from '../flow.ts';
import { ATTACKER, type DisksState } from '../state.ts';
import { coinLuck, jokersFor, throwJokers } from '../throws.ts';
import { deeds, homeOf, influenceIn, unitsIn } from '../town.ts';
import { enterPhase } from '../turn.ts';
import { ravenOf } from '../units.ts';
import type { ParamsOf } from './definitions.ts';

const RULE = 'search-and-destroy';
type Params = ParamsOf<typeof RULE>;

const MARKERS = { name: 'markers', detail: '1 for each marker on a Deed, every turn' };

function searchable(state: DisksState): Deed[] {
  return deeds(state).filter(({ owner }) => owner !== ATTACKER);
}

function markersOn(state: DisksState, deed: Deed): number {
  return state.markers[deed.id] ?? 0;
}

function allMarkers(state: DisksState): number {
  return sum(deeds(state), (deed) => markersOn(state, deed));
}

/** How many jokers are thrown to search a Deed: none once it has all its markers. */
function jokersAt(state: DisksState, deed: Deed, { most }: Params): number {
  if (markersOn(state, deed) >= most || isDiceDown(state, ATTACKER)) return 0;
  const searchers = unitsIn(state, deed, ATTACKER).filter((unit) => influenceIn(state, deed, unit) > 0);
  return sum(searchers, (unit) => jokersFor(unit, influenceIn(state, deed, unit)));
}

function allJokers(state: DisksState, params: Params): number {
  return sum(searchable(state), (deed) => jokersAt(state, deed, params));
}

function search(game: Game, deed: Deed, params: Params): void {
  const jokers = jokersAt(game.state, deed, params);
  if (jokers === 0) return;
  const report = {
    rule: RULE,
    seat: ATTACKER,
    text: say`${{ side: ATTACKER }} search the ${deed.name}`,
  } as const;
  const before = markersOn(game.state, deed);
  const markers = Math.min(
    params.most,
    before +
      throwJokers(game, jokers, report, 'a marker for each dead one', (coins) => coinLuck(ATTACKER, coins)),
  );
  if (markers === before) return;
  const show = caption(deed.shape.centre, `+${count(markers - before, 'marker')}`);
  const placed = statsFor({ seat: ATTACKER }, { 'Markers placed': markers - before });
  game.emit({ rule: RULE, detail: `${markers} of ${params.most} markers`, show, feats: placed }, (state) => {
    state.markers[deed.id] = markers;
  });
}

const searchStep: Step<Params> = paced(
  RULE,
  (state, params) => allJokers(state, params) + allMarkers(state) > 0 && 'Search and destroy',
  (game, params) => {
    enterPhase(game, 'Search and destroy');
    for (const deed of searchable(game.state)) search(game, deed, params);
    const raven = ravenOf(game.state);
    const markers = allMarkers(game.state);
    if (raven) hurt(game, { seat: ATTACKER }, raven, markers, count(markers, 'marker'), MARKERS);
  },
);

function scorePreview(state: DisksState, params: Params): ScorePreview {
  const claims = searchable(state).map((deed): Claim => {
    const markers = markersOn(state, deed);
    return {
      shape: deed.shape,
      holder: markers > 0 ? ATTACKER : null,
      label: `${markers} of ${params.most} markers`,
    };
  });
  const home: Claim = { shape: homeOf(state, ATTACKER).shape, holder: ATTACKER, label: 'Home' };
  const [jokers, markers] = [allJokers(state, params), allMarkers(state)];
  const text =
    jokers + markers === 0
      ? 'find nothing. Stand in a Deed to find markers, which hurt Raven.'
      : `throw ${count(jokers, 'joker')} for markers. Raven takes ${markers} a turn so far.`;
  return { title: 'If they searched now', lines: [{ seat: ATTACKER, text }], claims: [...claims, home] };
}

export const searchAndDestroy: Implementation<'search-and-destroy'> = (params) => ({
  afterBrawls: searchStep.task(params),
  scorePreview: (state) => scorePreview(state, params),
});
