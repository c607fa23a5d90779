import type { Seat, Setup } from '@sandtable/engine';
import { layOutBlocks } from '../blocks/lay-out.ts';
import { newGame } from '../common/lay-out.ts';
import { byId } from '../common/pieces.ts';
import { sum } from '../common/sum.ts';
import type { Crew, Profile } from './crew.ts';
import { BASE_RADIUS } from './ground.ts';
import { setUp } from './round.ts';
import type { SkirmishScenario } from './scenario.ts';
import { scoutingBrought } from './stash.ts';
import type { Model, SkirmishState, Stash } from './state.ts';

export function newModel(id: string, seat: Seat, profile: Profile): Model {
  const fresh = { fatigue: 0, harm: 0, injuries: 0, fate: null, spent: [], radX: false };
  return { id, kind: 'model', name: profile.name, seat, radius: BASE_RADIUS, at: null, profile, ...fresh };
}

function musterCrew(crew: Crew, seat: Seat): Model[] {
  // Not `pieceId`: stored games know the Defender's models as d1, d2…
  return crew.models.map((profile, index) =>
    newModel(`${seat === 0 ? 'a' : 'd'}${index + 1}`, seat, profile),
  );
}

function stashOf(crew: Crew, { location }: Setup): Stash {
  const { tier, chems, ploys, notes, edge, scoutingInUse } = crew;
  const byHand = { ...(ploys && { factionPloys: ploys }), ...(notes && { notes }) };
  const scoutingPoints = edge?.scoutingPoints ?? scoutingBrought(crew, location);
  const scouted = {
    ...((edge || scoutingPoints > 0) && { scoutingPoints }),
    ...(scoutingInUse && { scoutingInUse }),
  };
  const ployTokens = tier + (edge?.ployTokens ?? 0);
  return { ployTokens, ploysUsed: [], chems, caps: 0, parts: 0, ...byHand, ...scouted };
}

/** The table before the first roll: terrain and fixed tokens are on it, and no models yet. */
export function layOut(setup: Setup): SkirmishState {
  const { width, depth, zones, tokens, rules, rounds, initiative } = setup.scenario as SkirmishScenario;
  const crews = setup.forces as readonly [Crew, Crew];
  const pieces = [...tokens, ...musterCrew(crews[0], 0), ...musterCrew(crews[1], 1)];
  return {
    ...newGame(setup),
    table: { width, depth, terrain: setup.layout.terrain, zones },
    ...layOutBlocks(setup, (seat) => sum(crews[seat].models, ({ rating }) => rating)),
    pieces: byId(pieces),
    stage: 'Setting up',
    agenda: [setUp.task(null)],
    rules,
    rounds,
    round: 0,
    initiative,
    passed: null,
    retreated: null,
    turn: null,
    stashes: [stashOf(crews[0], setup), stashOf(crews[1], setup)],
    storyFacts: [
      { tier: crews[0].tier, hasFailedTest: false },
      { tier: crews[1].tier, hasFailedTest: false },
    ],
  };
}
