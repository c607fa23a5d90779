import { count, type Force, type GameState, opponent, type Seat, scoreOf } from '@sandtable/engine';
import { z } from 'zod';
import { describeGain } from '../../blocks/terms.ts';
import { ruleOf } from '../../common/scenario-rules.ts';
import { sum } from '../../common/sum.ts';
import { nameSchema, textSchema } from '../../files/fields.ts';
import type { Chronicle, FileData, PastGame, Stories } from '../../files/formats.ts';
import { TERMS } from '../blocks/terms.ts';
import { CHEMS, type Chem, type Crew } from '../crew.ts';
import type { SkirmishState } from '../state.ts';

export const MOST_CHEMS = 200;

const amount = z.int().min(0).max(1_000_000);

const gameSchema = z.strictObject({
  id: textSchema(64),
  date: textSchema(10),
  scenario: nameSchema,
  location: nameSchema,
  opponent: textSchema(60),
  result: z.enum(['won', 'lost', 'drawn']),
  score: z.tuple([z.int(), z.int()]),
  gains: textSchema(1000),
}) satisfies z.ZodType<PastGame>;

/** What a crew has won, for the players' own campaign. The rules ask only whether it has any games. */
export const storySchema = z
  .strictObject({
    caps: amount.default(0).meta({ title: 'Caps' }),
    parts: amount.default(0).meta({ title: 'Parts' }),
    experience: amount.default(0).meta({ title: 'Experience' }),
    storyActions: amount.default(0).meta({ title: 'Extra Story Actions' }),
    control: z
      .array(
        z.strictObject({
          location: nameSchema.meta({ title: 'Location' }),
          points: amount.meta({ title: 'Control' }),
        }),
      )
      .default([])
      .meta({ title: 'Control by Location', examples: [[{ location: 'A new Location', points: 0 }]] }),
    games: z
      .array(gameSchema)
      .default([])
      .describe('The games that have been added to it. With any, its Ratings may total over 250'),
  })
  .meta({ title: 'Story' });

type Story = z.input<typeof storySchema>;

/** Takes one of `from` away for each of `these`. */
function without(from: readonly Chem[], these: readonly Chem[]): Chem[] {
  const left = [...from];
  for (const chem of these) if (left.includes(chem)) left.splice(left.indexOf(chem), 1);
  return left;
}

/** A scenario can take things away, but never more than the crew has. */
function plus(had: number | undefined, gained: number): number {
  return Math.max(0, (had ?? 0) + gained);
}

function withControl(
  { control = [] }: Story,
  location: string,
  points: number,
): NonNullable<Story['control']> {
  if (points === 0) return control;
  const held = control.find((each) => each.location?.toLowerCase() === location.toLowerCase());
  if (!held) return points > 0 ? [...control, { location, points }] : control;
  return control.map((each) => (each === held ? { ...held, points: plus(held.points, points) } : each));
}

function chemList(verb: string, chems: readonly Chem[]): string | false {
  const kinds = [...new Set(chems)].map((kind) => {
    const { length } = chems.filter((chem) => chem === kind);
    return length > 1 ? `${length} × ${CHEMS[kind].name}` : CHEMS[kind].name;
  });
  return kinds.length > 0 && `${verb} ${kinds.join(' and ')}`;
}

function resultFor({ result }: GameState, seat: Seat): PastGame['result'] {
  if (result?.winner === seat) return 'won';
  return result?.winner === opponent(seat) ? 'lost' : 'drawn';
}

function add(crew: FileData, { id, date, scenario, location, seat, ...game }: Chronicle): FileData {
  const story: Story = crew.story ?? {};
  const { games = [] } = story;
  if (games.some((past) => past.id === id)) return crew;

  const state = game.state as SkirmishState;
  const brought = (game.initial as SkirmishState).stashes[seat].chems;
  const { chems, ...stash } = state.stashes[seat];
  // Only the difference counts, since the crew may have been edited or have played elsewhere meanwhile.
  const [used, found] = [without(brought, chems), without(chems, brought)];
  const outcome = state.result?.winner === seat ? ruleOf(state, 'story-outcome') : undefined;
  const rewards = state.progress?.rewards.filter((reward) => reward.seat === seat) ?? [];
  const gained = (key: string, besides = 0): number =>
    besides + sum(rewards, (reward) => reward.gains[key] ?? 0);
  const [caps, parts] = [gained('caps', stash.caps), gained('parts', stash.parts)];
  const [control, experience, storyActions] = [
    gained('control', outcome?.control),
    gained('experience', outcome?.experience),
    gained('storyActions', outcome?.storyActions),
  ];
  const gains = [
    caps > 0 && count(caps, 'Cap'),
    parts > 0 && count(parts, 'Part'),
    control !== 0 && describeGain(TERMS, 'control', control),
    experience > 0 && `${experience} Experience`,
    storyActions > 0 && count(storyActions, 'extra Story Action'),
    chemList('found', found),
    chemList('used', used),
  ];
  const score = scoreOf(state);
  const told: PastGame = {
    id,
    date,
    scenario,
    location,
    opponent: state.sides[opponent(seat)].name,
    result: resultFor(state, seat),
    score: [score[seat], score[opponent(seat)]],
    gains: gains.filter(Boolean).join(', '),
  };
  return {
    ...crew,
    chems: [...without((crew.chems ?? []) as Chem[], used), ...found],
    story: {
      caps: plus(story.caps, caps),
      parts: plus(story.parts, parts),
      experience: plus(story.experience, experience),
      storyActions: plus(story.storyActions, storyActions),
      control: withControl(story, location, control),
      games: [...games, told],
    },
  };
}

function reconcile(base: FileData, edited: FileData, added: FileData): FileData {
  const storyOf = (crew: FileData): Story => crew.story ?? {};
  const chemsOf = (crew: FileData): Chem[] => (crew.chems ?? []) as Chem[];
  const [before, mine, theirs] = [storyOf(base), storyOf(edited), storyOf(added)];
  const amounts = (['caps', 'parts', 'experience', 'storyActions'] as const).map((key) => [
    key,
    plus(mine[key], (theirs[key] ?? 0) - (before[key] ?? 0)),
  ]);
  let { control = [] } = mine;
  for (const { location = '', points = 0 } of theirs.control ?? []) {
    const had = before.control?.find((each) => (each.location ?? '') === location)?.points ?? 0;
    control = withControl({ control }, location, points - had);
  }
  const known = [...gamesOf(base), ...gamesOf(edited)].map(({ id }) => id);
  const games = [...gamesOf(edited), ...gamesOf(added).filter(({ id }) => !known.includes(id))];
  const [used, found] = [without(chemsOf(base), chemsOf(added)), without(chemsOf(added), chemsOf(base))];
  return {
    chems: [...without(chemsOf(edited), used), ...found],
    story: { ...Object.fromEntries(amounts), control, games },
  };
}

function gamesOf(crew: FileData): readonly PastGame[] {
  const games = (crew.story as Story | undefined)?.games;
  return Array.isArray(games) ? games : [];
}

/** A crew that has played is no longer held to a new crew's Rating. */
export function hasPlayed(crew: FileData): boolean {
  return gamesOf(crew).length > 0;
}

/** A placeholder for a crew's games: it shows that there are some, and reveals nothing about them. */
const SOME_GAME: PastGame = {
  id: '',
  date: '',
  scenario: '?',
  location: '?',
  opponent: '',
  result: 'drawn',
  score: [0, 0],
  gains: '',
};

function redact(crew: FileData): FileData {
  const { story: _story, ...rest } = crew;
  return hasPlayed(crew) ? { ...rest, story: { games: [SOME_GAME] } } : rest;
}

export const stories: Stories = { add, reconcile, gamesOf, redact };

/** A player's own crew goes on with the Chems that it has left. */
export function afterGame(crew: Force, state: GameState, seat: Seat): Crew {
  return { ...(crew as Crew), chems: (state as SkirmishState).stashes[seat].chems };
}
