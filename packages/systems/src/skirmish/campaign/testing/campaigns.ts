// Whole campaigns between bots, under an audit that shares no code with the rules. Its ledger is kept from the games'
// events, from the dice, and from who is in each crew.
import { deepEqual, equal, ok } from 'node:assert/strict';
import { asSeenBy, randomBot } from '@sandtable/engine';
import { parse } from 'yaml';
import { SeededDice, seededRandom } from '../../../testing/seeded.ts';
import { skirmish } from '../../system.ts';
import { campaign } from '../index.ts';

const { rules, scenarios, formats, readForce } = skirmish;

const GAMES = 8;
const MOST_CHOICES = 500;
const CHEM_PRICES = { 'rad-x': 5, psycho: 6, 'nuka-cola': 8, stimpak: 9, mentats: 10, buffout: 12, jet: 15 };
const UPGRADE_PRICES = [3, 4, 4, 5, 5, 6, 7];

const total = (items, amount) => items.reduce((sum, item) => sum + amount(item), 0);
const ratingOf = (models) => total(models, ({ rating }) => rating);
const ranked = (models, ...ranks) => models.filter(({ rank }) => ranks.includes(rank));
const has = (model, perk) => model.perks?.includes(perk);

/** What a crew ought to have. */
class Ledger {
  caps = 0;
  experience = 0;
  tier = 1;
  goals = { wins: 0, upgrades: 0, kills: 0 };
  upgrades = new Map();
  games = 0;

  count(goal, amount) {
    const needed = { wins: 2, upgrades: 3, kills: 6 }[goal] * this.tier;
    if (this.goals[goal] < needed && this.goals[goal] + amount >= needed) this.experience += 1;
    this.goals[goal] += amount;
  }

  /** `own` and `theirs` are the lists that play. */
  buyChems(before, own, theirs) {
    const gap = Math.max(0, ratingOf(theirs.models) - ratingOf(own.models));
    const tokens = Math.min(3, Math.floor(gap / 50));
    equal(own.story.edge.ployTokens, tokens);
    const discount = before.models.some((model) => !model.absent && has(model, 'personal-stash')) ? 3 : 0;
    const bill = total(own.chems.slice(before.chems.length), (chem) => CHEM_PRICES[chem] - discount);
    this.caps -= Math.max(0, bill - (gap - 50 * tokens));
  }

  finishGame(crew, scenario, seat, { state, events }) {
    const models = Object.values(state.pieces).filter(({ fate }) => fate === 'incapacitated');
    const rewards = (state.progress?.rewards ?? []).filter((reward) => reward.seat === seat);
    const hasWon = state.result.winner === seat;
    if (this.games === 0) this.caps += 250 - ratingOf(crew.models);
    this.games += 1;
    this.caps += state.stashes[seat].caps + total(rewards, ({ gains }) => gains.caps ?? 0);
    this.experience +=
      1 + total(rewards, ({ gains }) => gains.experience ?? 0) + Number(hasWon && scenario === 'trapped');
    this.experience += Number(models.some((model) => model.seat === seat && model.profile.rank !== 'grunt'));
    this.experience += Number(hasFailedTest(events, seat));
    this.count('wins', Number(hasWon));
    this.count('kills', models.filter((model) => model.seat !== seat).length);
  }

  /** One choice of a Story Phase, from its id, its dice, and the crew on either side of it. */
  choose(before, after, choice, faces, lines) {
    const [verb, subject] = choice.split(':');
    if (verb === 'roll')
      this.experience += lines.filter(({ rule, dice }) => rule === 'wounds' && dice[0] === 10).length;
    if (verb === 'sell') this.caps += 15;
    if (verb === 'barter' && subject) {
      equal(faces.length, before.story.control.find(({ location }) => location === subject).points);
      this.caps += total(faces, (face) => (face === Math.max(...faces) ? face : 0));
    }
    if (verb === 'hire') this.caps -= ratingOf(after.models) - ratingOf(before.models);
    if (verb === 'train' && subject) {
      const model = before.models.find(({ id }) => id === Number(subject));
      const had = this.upgrades.get(model.id) ?? 0;
      if (!has(model, 'all-the-toys'))
        this.experience -= UPGRADE_PRICES[had] - Number(model.rank === 'grunt');
      this.upgrades.set(model.id, had + 1);
      ok(had < 1 + 2 * this.tier, 'too many Upgrades');
    }
    if (verb === 'raise') this.count('upgrades', 1);
    if (verb === 'cede' && this.cededIn !== this.games) {
      this.cededIn = this.games;
      this.experience += 1;
    }
    if (verb === 'rise') {
      const { wins, upgrades, kills } = this.goals;
      ok(
        wins >= 2 * this.tier && upgrades >= 3 * this.tier && kills >= 6 * this.tier,
        'it rose with its Goals unmet',
      );
      this.caps -= 100 * this.tier;
      this.tier += 1;
      this.goals = { wins: 0, upgrades: 0, kills: 0 };
    }
    if (verb === 'hire' && after.models.at(-1).rank === 'grunt')
      ok(
        ranked(after.models, 'grunt').length <= 5 * ranked(after.models, 'leader', 'champion').length,
        'too many Grunts',
      );
    ok(this.caps >= 0 && this.experience >= 0, 'in debt');
  }

  check({ tier, models, chems, story }) {
    deepEqual([story.caps, story.experience, tier], [this.caps, this.experience, this.tier]);
    ok(story.caps >= 0 && story.parts >= 0, 'in debt');
    ok(ranked(models, 'leader').length <= 1, 'two Leaders');
    ok(ranked(models, 'leader', 'champion').length <= 2 + tier, 'too many Champions');
    ok(total(story.control, ({ points }) => points) <= 5 * tier, 'too much Control');
    ok(
      story.control.find(({ location }) => location === story.homeTurf).points >= 1,
      'no Control on Home Turf',
    );
    ok(
      chems.every((chem) => !CHEM_PRICES[chem]),
      'it kept a Common Chem',
    );
    for (const { stats, rank, weapons } of models) {
      ok(
        Object.values(stats).every((value) => value >= 1 && value <= 9) && stats.L <= 5,
        'a stat is out of range',
      );
      ok(
        rank !== 'grunt' || weapons.every(({ modifications = [] }) => modifications.length <= 1),
        'a Grunt’s weapon has two modifications',
      );
    }
  }
}

/** A Test whose dice all miss, even after any Lucky Break. */
function hasFailedTest(events, seat): boolean {
  const rolls = events.filter(({ roll }) => roll);
  const isBlank = ({ roll }) => roll.dice.every(({ outcome }) => outcome === 'miss');
  return rolls.some((event, index) => {
    const isSaved = rolls[index + 1]?.rule === 'test' && !isBlank(rolls[index + 1]);
    return event.also?.includes('test') && event.seat === seat && isBlank(event) && !isSaved;
  });
}

export function playGame(setup, dice, random) {
  const { initial, ...start } = rules.start(setup, dice);
  let { state } = start;
  const events = [...start.events];
  while (!state.result) {
    const seen = asSeenBy(state, state.awaiting.seat, dice);
    const decision = rules.decision(seen);
    const advance = rules.submit(
      state,
      decision.seat,
      randomBot(rules, seen, decision, random) ?? decision.fallback,
      dice,
    );
    equal(advance.refusal, undefined);
    events.push(...advance.events);
    state = advance.state;
  }
  return { initial, state, events };
}

/** One crew is led by the rival's policy. On odd seeds the other takes any open choice. Returns what was seen to happen. */
export function playCampaign(seed: number): Set<string> {
  const [dice, random] = [new SeededDice(seed), seededRandom(seed)];
  const any = (items) => items[Math.floor(random() * items.length)];
  const isWild = (seat) => seat === 1 && seed % 2 === 1;
  // Random bots seldom fell a Leader, so in some campaigns every wound kills.
  const isDeadly = seed % 5 === 4;
  const whim = ({ turn, choices }) => ({
    turn,
    choice: any(choices.filter(({ unavailable }) => !unavailable)).id,
  });
  const ledgers = [new Ledger(), new Ledger()];
  const seen = new Set<string>();
  let crews = [0, 1].map(
    (seat) => campaign.enlist({ ...parse(any(formats.force.texts)), name: `Crew ${seat}` }).force,
  );

  function prepare() {
    let { preparation } = campaign.prepare(crews, dice);
    for (let choices = 0; !campaign.preparedGame(crews, preparation); choices += 1) {
      ok(choices < MOST_CHOICES, 'the steps before a game do not finish');
      const seat = campaign.stepBefore(crews, preparation, 0) ? 0 : 1;
      const answer = isWild(seat)
        ? whim(campaign.stepBefore(crews, preparation, seat))
        : campaign.adviseBefore(crews, preparation, seat);
      const next = campaign.chooseBefore(crews, preparation, seat, answer, dice);
      equal(next.refusal, undefined);
      seen.add(answer.choice.split(':')[0]);
      preparation = JSON.parse(JSON.stringify(next.preparation));
    }
    return campaign.preparedGame(crews, preparation);
  }

  function tellStory(waiting, seat) {
    let crew = waiting;
    for (let choices = 0, step = campaign.stepOf(crew); step; choices += 1, step = campaign.stepOf(crew)) {
      ok(choices < MOST_CHOICES, 'a Story Phase does not finish');
      const answer = isWild(seat) ? whim(step) : campaign.advise(crew);
      const faces = [];
      const roll = (sides) => {
        faces.push(isDeadly && step.id === 'wounds' ? 1 : dice.roll(sides));
        return faces.at(-1);
      };
      const { refusal, force, lines } = campaign.choose(crew, answer, { roll });
      equal(refusal, undefined);
      deepEqual(
        lines.flatMap((line) => line.dice ?? []),
        faces,
        'every die is in the log',
      );
      ledgers[seat].choose(crew, force, answer.choice, faces, lines);
      seen.add(answer.choice.split(':')[0]);
      crew = force;
    }
    ledgers[seat].check(crew);
    return crew;
  }

  for (let number = 1; number <= GAMES; number += 1) {
    const { lists, forces, attacker, location, ...game } = prepare();
    for (const seat of [0, 1]) {
      ledgers[seat].buyChems(crews[seat], lists[seat], lists[1 - seat]);
      const here = crews[seat].models.filter(({ absent }) => !absent);
      ok(
        lists[seat].models.every(({ id }) => here.some((model) => model.id === id)),
        'an Absent model plays',
      );
      ok(lists[seat].models.length >= Math.floor(here.length / 2), 'too many sit out');
      equal(ranked(lists[seat].models, 'leader').length, 1);
      if (ranked(crews[seat].models, 'leader').length === 0) seen.add('played after its Leader’s death');
    }
    const scenario = scenarios.find(({ id }) => id === game.scenario);
    const setup = {
      scenario,
      layout: any(scenario.layouts),
      forces: [lists[attacker], lists[1 - attacker]].map((list) => readForce(list)),
    };
    const played = playGame(setup, dice, random);
    seen.add(scenario.id);
    crews = forces.map((crew, side) => {
      const seat = side === attacker ? 0 : 1;
      if (crew.story.isRetired) return crew;
      ledgers[side].finishGame(crew, scenario.id, seat, played);
      const chronicle = {
        id: `game-${number}`,
        date: '',
        scenario: scenario.name,
        location,
        seat,
        ...played,
      };
      return tellStory(campaign.record(crew, chronicle, { isBinding: true }), side);
    });
  }
  return seen;
}
