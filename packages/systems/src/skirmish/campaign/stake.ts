// Outside a campaign a crew may be in several games at once. Each of its Scouting Points goes to only one of them,
// and no game begins with a Chem that a finished one has used.
import type { Force } from '@sandtable/engine';
import { sum } from '../../common/sum.ts';
import type { Outing } from '../../files/campaign.ts';
import type { FileData } from '../../files/formats.ts';
import type { Crew } from '../crew.ts';
import { chemsLeft, scoutingLeft } from '../files/redact.ts';
import { gamesOf } from '../files/story-file.ts';
import { chemsAfter, chemsChanged, without, withPoints } from '../files/winnings.ts';
import { isSamePlace, pointsAt } from '../same-place.ts';
import { scoutingBrought, scoutingSpent } from '../stash.ts';
import type { SkirmishState } from '../state.ts';

export function hasStake(force: Force, location: string): boolean {
  return scoutingBrought(force as Crew, location) > 0;
}

function withChemsLeft(crew: Crew, saved: FileData, untold: readonly Outing[]): Crew {
  const changes = untold
    .filter(({ state }) => state.result)
    .map(({ force, state, seat }) =>
      chemsChanged((force as Crew).chems, (state as SkirmishState).stashes[seat].chems),
    );
  const gone = without(crew.chems, changes.reduce(chemsAfter, chemsLeft(saved)));
  return gone.length > 0 ? { ...crew, chems: without(crew.chems, gone) } : crew;
}

function withFreePoints(
  crew: Crew,
  location: string,
  saved: FileData | undefined,
  untold: readonly Outing[],
): Crew {
  const { scouting = [] } = crew;
  const here = untold.filter((game) => isSamePlace(game.location, location));
  const spent = sum(here, (game) =>
    game.state.result
      ? scoutingSpent(game.force as Crew, game.state as SkirmishState, game.seat, location)
      : 0,
  );
  const taken = sum(here, (game) => (game.state.result ? 0 : scoutingBrought(game.force as Crew, location)));

  const listed = pointsAt(scouting, location);
  const owned = Math.max(0, (saved ? pointsAt(scoutingLeft(saved), location) : listed) - spent);
  const kept = Math.min(listed, owned);
  const free = Math.min(listed, Math.max(0, owned - taken));
  if (free === listed) return crew;
  return {
    ...crew,
    scouting: withPoints(scouting, location, kept - listed).filter(({ points }) => points > 0),
    scoutingInUse: kept - free,
  };
}

/** The list may have waited in a lobby, or for a rematch, while the crew played other games. */
export function withFreeStake(
  force: Force,
  location: string,
  saved: FileData | undefined,
  others: readonly Outing[],
): Crew {
  const untold = others.filter(({ id }) => !saved || !gamesOf(saved).some((past) => past?.id === id));
  const crew = withFreePoints(force as Crew, location, saved, untold);
  return saved ? withChemsLeft(crew, saved, untold) : crew;
}
