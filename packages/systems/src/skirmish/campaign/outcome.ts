// What the game itself gave, and what becomes of the Chems.

import { CHEMS, type Chem, MOST_DOSES } from '../crew.ts';
import { chemsLeft } from '../files/redact.ts';
import type { GameReport, Phase } from '../files/story-file.ts';
import {
  amountsWith,
  chemsAfter,
  describeChems,
  describeWinnings,
  without,
  withPoints,
} from '../files/winnings.ts';
import { isSamePlace } from '../same-place.ts';
import { gain, gainExperience, type StoryCrew, tell } from './crew.ts';
import { countToward } from './goals.ts';
import { WASTELAND } from './locations.ts';
import { moveOn, type Option, type Question } from './question.ts';
import { changeControl } from './turf.ts';

const RARE_CHEM_CAPS = 15;

function isRare(chem: Chem): boolean {
  return CHEMS[chem].cost === undefined;
}

/** Nobody holds the Wasteland: Control that is won there goes to Home Turf, and none is lost. */
function takeControl(crew: StoryCrew, { location, winnings: { control } }: GameReport): void {
  const isWild = isSamePlace(location, WASTELAND);
  const place = isWild ? crew.story.homeTurf : location;
  if (!place || control === 0 || (isWild && control < 0)) return;
  const change = changeControl(crew, place, control);
  if (change !== 0)
    tell(
      crew,
      'control',
      `The crew ${change > 0 ? 'gains' : 'loses'} ${Math.abs(change)} Control in ${place}`,
    );
}

/** A later game may have used a dose that is lost now. Its own Story Phase must not take another in its place. */
function settleLaterUses({ story }: StoryCrew, lost: readonly Chem[]): void {
  let unclaimed = lost;
  story.waiting = story.waiting.map((game) => {
    const { used } = game.winnings;
    const winnings = { ...game.winnings, used: without(used, unclaimed) };
    unclaimed = without(unclaimed, used);
    return { ...game, winnings };
  });
}

function keepRareChems(crew: StoryCrew, { winnings }: GameReport): void {
  const held = chemsAfter(crew.chems, winnings);
  crew.chems = held.filter(
    (chem, index) => isRare(chem) && held.slice(0, index).filter((each) => each === chem).length < MOST_DOSES,
  );
  const lost = without(held, crew.chems);
  if (lost.length > 0) tell(crew, 'chems', `The crew cannot keep ${describeChems(lost)}`);
  settleLaterUses(crew, lost);
}

export function takeOutcome(crew: StoryCrew, { game }: Phase): void {
  if (!game) return;
  const { story } = crew;
  Object.assign(
    story,
    amountsWith(story, (key) => game.winnings[key]),
  );
  const gains = describeWinnings({ ...game.winnings, control: 0, used: [], found: [] });
  if (gains) tell(crew, 'story-outcome', `The crew gains ${gains}`);
  takeControl(crew, game);
  story.scouting = withPoints(story.scouting, game.location, -game.scoutingSpent);

  gainExperience(crew, 'experience', 'It finished a game');
  if (game.hasFailedTest) gainExperience(crew, 'experience', 'It failed a Test');
  if (game.hasLostChampion) gainExperience(crew, 'experience', 'One of its Champions was Incapacitated');
  countToward(crew, 'wins', Number(game.hasWon));
  countToward(crew, 'kills', game.kills);
  keepRareChems(crew, game);
}

/** Whether its later games could have done without one dose. What they find does not make up for what they had used by then. */
function isSpare({ chems, story }: StoryCrew, chem: Chem): boolean {
  return chemsLeft({ chems: without(chems, [chem]), story }).length < chemsLeft({ chems, story }).length;
}

export function askChems(crew: StoryCrew, phase: Phase): Question | undefined {
  const rare = crew.chems.filter(isRare);
  if (rare.length === 0) return undefined;
  const sales = [...new Set(rare)].map(
    (chem): Option => ({
      id: `sell:${chem}`,
      label: `Sell ${CHEMS[chem].name} for ${RARE_CHEM_CAPS} Caps`,
      detail: CHEMS[chem].effect,
      unavailable: isSpare(crew, chem) ? undefined : 'The crew has used it in a later game',
      take() {
        crew.chems = without(crew.chems, [chem]);
        gain(crew, 'caps', RARE_CHEM_CAPS);
        tell(crew, 'chems', `The crew sells ${CHEMS[chem].name} for ${RARE_CHEM_CAPS} Caps`);
      },
    }),
  );
  return {
    title: 'Rare Chems',
    prompt: `The crew has ${describeChems(rare)}.`,
    options: [
      ...sales,
      moveOn(phase, 'actions', {
        id: 'keep',
        label: rare.length > 1 ? 'Keep them' : 'Keep it',
        isQuick: true,
      }),
    ],
  };
}
