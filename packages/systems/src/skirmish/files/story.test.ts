import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { openFile, writeForce } from '../../files/index.ts';
import { SeededDice } from '../../testing/seeded.ts';
import { skirmish } from '../system.ts';

const { rules, scenarios, forces, stories, formats } = skirmish;
const CREW = parse(formats.force.texts[0]);

/** A game in which the first crew has found these, and then `winner` wins. */
function game(id: string, scenario, winner, stash = {}, location = 'Dry Wells') {
  const dice = new SeededDice(1);
  const { initial, state } = rules.start(
    { scenario, layout: scenario.layouts[0], forces: [forces[0], forces[1]] },
    dice,
  );
  const found = { ...state, stashes: [{ ...state.stashes[0], ...stash }, state.stashes[1]] };
  const rolled = dice.drawn.length;
  const ended = rules.end(found, winner, { rule: 'concede', text: '' }, dice).state;
  const capsRolled = dice.drawn.slice(rolled).reduce((sum, { face }) => sum + face, 0);
  return {
    id,
    date: '2026-12-31',
    scenario: scenario.name,
    location,
    seat: 0,
    initial,
    state: ended,
    capsRolled,
  };
}

describe('a crew’s story', () => {
  it('gains what was found and won, and loses the Chems that were used', () => {
    const played = game('one', scenarios[0], 0, { caps: 7, parts: 3, chems: ['jet', 'psycho'] });
    const caps = 7 + played.capsRolled;
    expect(played.capsRolled).toBeGreaterThanOrEqual(4);
    expect(stories.add(CREW, played)).toEqual({
      ...CREW,
      chems: ['jet', 'psycho'],
      story: {
        caps,
        parts: 3,
        experience: 0,
        storyActions: 0,
        control: [{ location: 'Dry Wells', points: 2 }],
        games: [
          {
            id: 'one',
            date: '2026-12-31',
            scenario: 'Cattle Drive',
            location: 'Dry Wells',
            opponent: forces[1].name,
            result: 'won',
            score: [0, 0],
            gains: `${caps} Caps, 3 Parts, 2 Control, found Psycho, used Nuka-Cola and Stimpak`,
          },
        ],
      },
    });
  });

  it('adds up over games, takes each once, and survives export', async () => {
    const games = [
      game('a', scenarios[0], 0),
      game('b', scenarios[0], 0, {}, 'dry wells'),
      game('c', scenarios[0], 0, {}, 'Salt Flat'),
      game('d', scenarios[1], 0),
      game('e', scenarios[1], 1, { parts: 2 }),
      game('f', scenarios[0], null),
    ];
    const crew = [...games, ...games].reduce(stories.add, CREW);
    expect(crew.story).toMatchObject({
      caps: games[0].capsRolled * 3,
      parts: 2,
      experience: 1,
      storyActions: 1,
      control: [
        { location: 'Dry Wells', points: 4 },
        { location: 'Salt Flat', points: 2 },
      ],
    });
    expect(stories.gamesOf(crew).map(({ result }) => result)).toEqual([
      'won',
      'won',
      'won',
      'won',
      'lost',
      'drawn',
    ]);
    expect(await openFile(writeForce(crew), 'force')).toMatchObject({ findings: [], data: crew });
  });

  it('keeps a Chem that the crew came by while the game went on', () => {
    const crew = stories.add(
      { ...CREW, chems: [...CREW.chems, 'rad-x'] },
      game('one', scenarios[0], 1, { chems: [] }),
    );
    expect(crew.chems).toEqual(['rad-x']);
  });
});
