import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { openFile, writeForce } from '../../files/index.ts';
import { SeededDice } from '../../testing/seeded.ts';
import { campaign } from '../campaign/index.ts';
import { gameOf, seasoned, Told } from '../campaign/testing/told.ts';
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
  const phaseOf = (crew, played) => new Told(campaign.record(crew, played)).pick('begin');

  it('has a game’s line at once, and its winnings in the Story Phase', () => {
    const played = game('one', scenarios[0], 0, { caps: 7, parts: 3, chems: ['jet', 'psycho'] });
    const caps = 7 + played.capsRolled;
    expect(played.capsRolled).toBeGreaterThanOrEqual(4);
    const recorded = campaign.record(CREW, played);
    expect([recorded.chems, recorded.story.caps]).toEqual([CREW.chems, undefined]);
    expect(recorded.story.games).toEqual([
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
    ]);
    const { story } = phaseOf({ ...CREW, veteran: true }, played).pick('home:Dry Wells');
    expect(story).toMatchObject({ caps, parts: 3, control: [{ location: 'Dry Wells', points: 3 }] });
  });

  it('takes each game once, and survives export with its Story Phases waiting', async () => {
    const games = [game('a', scenarios[0], 0), game('b', scenarios[1], 1), game('c', scenarios[0], null)];
    const crew = [...games, ...games].reduce((told, each) => campaign.record(told, each), CREW);
    expect(stories.gamesOf(crew).map(({ result }) => result)).toEqual(['won', 'lost', 'drawn']);
    expect(campaign.summaryOf(crew).waiting).toEqual(['a', 'b', 'c']);
    expect(await openFile(writeForce(crew), 'force')).toMatchObject({ findings: [], data: crew });
  });

  it('keeps a Rare Chem that the crew came by while the game went on', () => {
    const crew = { ...CREW, chems: [...CREW.chems, 'med-x'] };
    const told = phaseOf(crew, game('one', scenarios[0], 1, { chems: [] })).pick('home:Glowmire');
    expect(told.file.chems).toEqual(['med-x']);
  });

  it('cannot spend a Scouting Point twice by playing on before its Story Phase', () => {
    const crew = seasoned({ scouting: [{ location: 'Dry Wells', points: 3 }] });
    const played = game('one', scenarios[0], 1, { scoutingPoints: 1 });
    const [own, other] = played.initial.stashes;
    const initial = { ...played.initial, stashes: [{ ...own, scoutingPoints: 3 }, other] };
    const waiting = campaign.record(crew, { ...played, initial });
    const stages = [waiting, ...['begin', 'friendly'].map((choice) => new Told(waiting).pick(choice).file)];
    expect(stages.map((file) => stories.redact(file).story.scouting[0].points)).toEqual([1, 1, 3]);
  });

  it('cannot use a Chem again by playing on before its Story Phase, unless that game was a friendly', () => {
    const told = new Told(seasoned({}, { chems: ['jet', 'med-x'] })).play({
      stash: { chems: ['jet', 'whiskey'] },
    });
    expect(told.crew.chems).toEqual(['jet', 'whiskey']);
    expect(new Told(told.file).pick('friendly').crew.chems).toEqual(['jet', 'med-x']);
    expect(told.play({ id: 'later', stash: { chems: ['jet'] } }).crew.chems).toEqual(['jet']);
    expect(told.pick('begin').choice('sell:whiskey').unavailable).toBe(
      'The crew has used it in a later game',
    );
    expect(told.pick('keep').pick('finish').pick('begin').file.chems).toEqual([]);
  });

  it('keeps a new dose, though a later game used one that its Story Phase has discarded', () => {
    const told = new Told(seasoned({}, { chems: ['jet', 'jet'] })).play();
    for (const chems of [['jet'], []]) told.play({ id: `left-${chems.length}`, stash: { chems } });
    expect(told.pick('begin').file.chems).toEqual([]);
    expect(new Told({ ...told.file, chems: ['jet'] }).crew.chems).toEqual(['jet']);
  });

  it.each([
    ['used, and then found another', [[], ['whiskey']], false],
    ['found another, and then used one', [['whiskey', 'whiskey'], ['whiskey']], true],
  ])('sells a dose only if later games did without it: they %s', (_name, stashes, canSell) => {
    const told = new Told(seasoned({}, { chems: ['whiskey'] })).play();
    for (const [index, chems] of stashes.entries()) told.play({ id: `later-${index}`, stash: { chems } });
    expect(told.pick('begin').open.includes('sell:whiskey')).toBe(canSell);
  });

  it('shows on its roster what its next game would have, and says what its file has yet to be told', () => {
    const scouting = [{ location: 'Dry Wells', points: 3 }];
    const crew = seasoned({ scouting }, { chems: ['jet', 'med-x'] });
    const game = gameOf(crew, { stash: { chems: ['jet', 'whiskey'], scoutingPoints: 1 } });
    game.initial = {
      ...game.initial,
      stashes: game.initial.stashes.map((each) => ({ ...each, scoutingPoints: 3 })),
    };
    const told = new Told(campaign.record(crew, game));
    const shown = () => {
      const { supplies, unsettled } = campaign.cardsOf(told.file);
      return [supplies.map(({ name }) => name), told.summary.scouting[0].points, unsettled];
    };
    expect(shown()).toEqual([
      ['Jet', 'Whiskey'],
      1,
      'It has used Med-X, found Whiskey and spent 2 Scouting Points.',
    ]);
    told.pick('friendly');
    expect(shown()).toEqual([['Jet', 'Med-X'], 3, undefined]);
  });

  it('begins no game with a Chem that a finished one has used, though the story has yet to hear of it', () => {
    const saved = seasoned({}, { chems: ['jet', 'jet', 'med-x'] });
    const force = new Told(saved).crew;
    const played = gameOf(saved, { stash: { chems: ['jet', 'whiskey'] } });
    const chemsBeside = (state, crew = saved) =>
      campaign.withFreeStake(force, 'Glowmire', crew, [{ ...played, force, state }]).chems;
    expect(chemsBeside(played.state)).toEqual(['jet']);
    expect(chemsBeside(played.state, campaign.record(saved, played))).toEqual(['jet']);
    expect(chemsBeside({ ...played.state, result: null })).toEqual(force.chems);
  });

  it('goes to a rematch with the Chems that the game left, until its Story Phase has dealt with them', () => {
    const played = game('one', scenarios[0], 1, { chems: ['jet'] });
    const chemsOf = (crew) => stories.forRematch(crew, played)?.chems;
    const waiting = campaign.record(CREW, played);
    const early = phaseOf(CREW, played);
    expect([waiting, { ...CREW, story: { turn: 9 } }, early.file].map(chemsOf)).toEqual([
      undefined,
      ['jet'],
      ['jet'],
    ]);
    const later = [early.pick('home:Glowmire').file, new Told(waiting).pick('friendly').file];
    expect(later.map(chemsOf)).toEqual([[], CREW.chems]);
  });
});
