import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { loadRules } from '@sandtable/systems';
import type { Crew, Model } from '@sandtable/systems/skirmish';
import { expectNoBarriers } from '../harness/axe.ts';
import { pressKey, tapOn } from '../harness/deliberate.ts';
import { giveByPointer } from '../harness/gestures.ts';
import { press, scenarioCard } from '../harness/lobby.ts';
import type { Player } from '../harness/player.ts';
import type { Server } from '../harness/server.ts';
import { choiceOf, choose, confirm } from '../harness/story.ts';
import { expect, test } from '../harness/test.ts';
import type { Venue } from '../harness/venue.ts';
import { concede, plant, secondDevice, yaml } from './steps.ts';

const STATS = { S: 4, P: 5, E: 1, C: 4, I: 9, A: 4, L: 1 };
const RIFLE = { name: 'Rifle', type: 'rifle', range: 18, test: '3P' };
const CREW = {
  system: 'skirmish',
  name: 'Herders',
  tier: 1,
  models: [
    { name: 'Boss', rank: 'leader', rating: 45, health: 2, stats: STATS, weapons: [RIFLE] },
    { name: 'Deputy', rank: 'champion', rating: 30, health: 2, stats: STATS, weapons: [RIFLE] },
    { name: 'Hand', rank: 'grunt', rating: 20, health: 1, stats: STATS, weapons: [RIFLE] },
  ],
};

const amountOf = (page: Page, name: string) => page.locator(`[data-amount="${name}"]`);
const logOf = (page: Page) => page.getByRole('region', { name: 'What happened' });

/** Ann saves the crew, and brings it to a game with Bob. */
async function playWith(venue: Venue, crew: object): Promise<[Player, Player]> {
  const page = await venue.visit('/workshop');
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles(yaml(JSON.stringify(crew)));
  await expect(page.getByRole('link', { name: 'Herders' }).first()).toBeVisible();
  await page.goto('/');
  await scenarioCard(page, 'First Blood').getByRole('button', { name: 'Play a friend' }).click();
  await page.getByRole('radio', { name: /^Herders/ }).click();
  await press(page, 'Show the link');
  const guest = await venue.visit(await page.getByLabel('Send this invitation').inputValue());
  await press(guest, 'Join');
  return Promise.all([venue.sit(page), venue.sit(guest)]);
}

/** Bob plays well, and Ann does as little as she can. */
async function playUntil(
  server: Server,
  [ann, bob]: readonly [Player, Player],
  isDone: () => boolean,
): Promise<void> {
  const { game } = ann;
  const rules = await loadRules(game.state);
  for (let next = rules.decision(game.state); next && !isDone(); next = rules.decision(game.state)) {
    const player = next.seat === game.piece('Boss').seat ? ann : bob;
    if (next.moot) await player.waitsOut(next);
    else
      await giveByPointer(
        player,
        next,
        player === bob ? await server.bestCommand(game.state) : next.fallback,
      );
  }
}

/** If the asker's list has changed, the other is shown these `changes`, and accepts them. */
async function rematch(
  venue: Venue,
  players: readonly [Player, Player],
  changes?: RegExp,
): Promise<[Player, Player]> {
  const [asker, other] = players;
  const last = other.page.url();
  await asker.button('Rematch').click();
  if (changes) {
    await other.button('See their new list').click();
    await expect(other.page.getByRole('list', { name: 'What has changed' })).toHaveText(changes);
    await expect(other.page.getByRole('dialog').getByRole('table')).toContainText('Deputy');
    await expectNoBarriers(other.page);
    await other.page.screenshot({ path: test.info().outputPath('new-list.png') });
  }
  await other.button('Accept the rematch').click();
  for (const { page } of players) await page.waitForURL((url) => url.href !== last);
  return Promise.all([venue.sit(asker.page), venue.sit(other.page)]);
}

test.describe(() => {
  const gun = {
    name: 'Long gun',
    type: 'rifle',
    range: 36,
    dice: 8,
    stat: 'P',
    traits: {},
    criticals: {},
  } as const;
  const stats = { ...STATS, P: 9, E: 9 };
  const killer = { name: 'Killer', rank: 'leader', rating: 90, health: 3, stats, weapons: [gun] } as const;
  test.use({
    forces: {
      skirmish: [
        { id: 'raiders', name: 'Raiders', summary: '', tier: 1, chems: [], models: [killer] } as Crew,
      ],
    },
  });

  test('linked games, with an injury, a recruit and an upgrade between them, and a reload on the way', async ({
    venue,
    server,
  }) => {
    venue.allowError(/status of 409/);
    let [ann, bob] = await playWith(venue, CREW);
    const [{ page }, { page: guest }] = [ann, bob];

    await test.step('a first game has no wounds, and gives the crew its Home Turf', async () => {
      await concede(bob);
      await ann.result.getByRole('link', { name: 'Story Phase' }).click();
      await choose(page, 'begin');
      await choose(page, 'home:Glowmire');
      await expect(logOf(page)).toContainText('The crew keeps what it left of its first 250: 155 Caps');
      await choose(page, 'finish');
      await page.getByRole('link', { name: 'Back to the last game' }).click();
      [ann, bob] = await rematch(venue, [await venue.sit(page), bob]);
    });

    const { game } = ann;
    const fallen = () =>
      ['Boss', 'Deputy', 'Hand'].filter((name) => (game.piece(name) as Model).fate === 'incapacitated');
    const isHurt = () => fallen().some((name) => name !== 'Hand');
    await test.step('the next is played until one of its Champions falls', async () => {
      await playUntil(server, [ann, bob], isHurt);
      expect(isHurt()).toBe(true);
      if (!game.state.result) await concede(bob);
    });

    const [hurt = '', ...others] = fallen();
    await test.step('wounds are rolled once, whatever is pressed or reloaded', async () => {
      await ann.result.getByRole('link', { name: 'Story Phase' }).click();
      await expect(choiceOf(page, 'begin')).toContainText('must roll for wounds');
      await choose(page, 'begin');
      await expect(page.locator('[data-step=wounds]')).toContainText('Dead 10%');
      await server.loadDice(3, 2, ...others.map(() => 7));
      await page.getByRole('button', { name: 'Roll for wounds' }).dblclick();
      await expect(page.locator('.story-tray')).toContainText(`${hurt} is injured: Perception falls to 4`);
      await expectNoBarriers(page);
      const log = await logOf(page).innerText();
      await page.reload();
      await expect(logOf(page)).toHaveText(log, { useInnerText: true });
      await choose(page, 'stay');
      await expect(choiceOf(page, 'recuperate')).toContainText('were hurt in this game');
    });

    await test.step('it recruits and trains', async () => {
      const caps = Number(await amountOf(page, 'Caps').textContent());
      await choose(page, 'recruit');
      await choiceOf(page, /^Hand$/).click();
      await page.getByLabel('Name').fill('Boss');
      await press(page, 'Confirm');
      await expect(page.getByRole('alert')).toHaveText('The crew already has a model named Boss.');
      await expect(page.getByRole('alert')).toBeInViewport();
      await page.getByLabel('Name').fill('Newcomer');
      await confirm(page);
      await expect(amountOf(page, 'Caps')).toHaveText(String(caps - 20));
      await choose(page, 'done');
      await choose(page, 'train');
      await server.loadDice(10, 1);
      await choose(page, /^Hand$/);
      await page.reload();
      await expect(page.locator('[data-step=upgrade]')).toContainText('Hand rolled 10 and 1');
      await choose(page, 'raise:health');
      await expect(page.getByRole('heading', { name: 'The Story Phase is over' })).toBeVisible();
    });

    await test.step('the opponent meets the crew as it now is', async () => {
      await page.getByRole('link', { name: 'Back to the last game' }).click();
      [ann, bob] = await rematch(
        venue,
        [await venue.sit(page), bob],
        /Changed Hand Health 1 → 2.*New Newcomer Grunt/,
      );
      const profileOf = (name: string) => (bob.game.piece(name) as Model).profile;
      expect([profileOf(hurt).stats.P, profileOf('Hand').health, profileOf('Newcomer').health]).toEqual([
        4, 2, 1,
      ]);
      await guest.getByRole('tab', { name: 'Crews' }).click();
      await expect(guest.getByRole('tabpanel')).toContainText('Newcomer');
      await concede(ann);
      await ann.result.getByRole('link', { name: 'Story Phase' }).click();
      await choose(page, 'friendly');
      await expect(logOf(page)).toContainText('leaves no mark');
    });
  });
});

test.describe(() => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test('a story from 0.1.0 is spent on a phone and by keys, through a lost answer, beside an open builder', async ({
    venue,
    server,
  }) => {
    venue.allowError(/ERR_FAILED|status of 409/);
    const fixture = (name: string) => readFileSync(`apps/server/fixtures/profile-0.1.0/${name}`, 'utf8');
    const profile = JSON.parse(fixture('browser.json'));
    await server.restartWith(fixture('server.sql'));
    const phone = await venue.visit('/replay');
    await phone.evaluate((stored) => Object.assign(localStorage, stored), profile.localStorage);
    await plant(phone, 'forces', profile.indexedDB['sandtable-forces']);
    await phone.goto('/workshop');
    const row = phone.getByRole('listitem', { name: 'Salt Kings 🐂' });
    await expect(row.getByRole('link', { name: 'Story Phase' })).toBeVisible();
    await expect.poll(async () => (await phone.request.get('/api/me/story-phases')).json()).toHaveLength(1);
    await phone.goto('/');
    await tapOn(phone.getByRole('link', { name: /Its Story Phase waits/ }));
    await expect(amountOf(phone, 'Caps')).toHaveText('15');
    await tapOn(phone.getByRole('button', { name: 'Begin the Story Phase' }));
    await tapOn(choiceOf(phone, 'home:The Homestead'));
    await tapOn(phone.getByRole('button', { name: 'Confirm' }));
    await tapOn(choiceOf(phone, 'barter'));
    await tapOn(choiceOf(phone, 'barter:The Homestead'));
    const caps = Number(await amountOf(phone, 'Caps').textContent());

    const builder = await secondDevice(venue, phone);
    await builder.goto(phone.url().replace('/story/', '/force/'));
    await expect(builder.getByRole('link', { name: 'Story Phase' })).toBeVisible();
    await builder.route('**/api/me/library/force/*', (route) => route.abort());
    await builder.getByRole('region', { name: 'The open unit' }).getByLabel('Name').first().fill('Renamed');

    await server.loadDice(9, 9, 2, 1, 1, 1);
    await phone.route('**/story', (route) => route.fetch().then(() => route.abort()));
    await tapOn(phone.getByRole('button', { name: 'Roll', exact: true }));
    await expect(phone.getByRole('alert')).toContainText('cannot be reached');
    await phone.unrouteAll({ behavior: 'wait' });
    await expect(amountOf(phone, 'Caps')).toHaveText(String(caps + 18), { timeout: 15_000 });
    await expect(phone.getByRole('alert')).toBeHidden();
    expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

    const greenhorn = choiceOf(phone, /^Greenhorn$/).first();
    await choiceOf(phone, 'recruit').focus();
    await pressKey(phone, 'Enter');
    await greenhorn.focus();
    await pressKey(phone, 'Enter');
    await expect(phone.getByRole('button', { name: 'Confirm' })).toBeFocused();
    await expectNoBarriers(phone);
    await pressKey(phone, 'Escape');
    await expect(greenhorn).toBeFocused();
    await pressKey(phone, 'Enter');
    await expect(phone.getByRole('button', { name: 'Confirm' })).toBeFocused();
    await pressKey(phone, 'Enter');
    await expect(logOf(phone)).toContainText('Greenhorn 2 joins');

    await builder.unrouteAll();
    await builder.getByRole('region', { name: 'The crew' }).getByLabel('Name').first().fill('Kings');
    await expect(builder.getByRole('region', { name: 'Story' }).getByLabel('Caps')).toHaveValue(String(caps));
    await expect(builder.getByRole('button', { name: 'Undo' })).toBeDisabled();
    await expect(phone.getByRole('region', { name: 'The crew' })).toContainText(/Renamed.*Greenhorn 2/, {
      timeout: 15_000,
    });
    await expect(logOf(phone)).toContainText('The crew barters in The Homestead: 18 Caps');
  });
});

const [BOSS, DEPUTY, HAND] = CREW.models;
const VETERANS = {
  ...CREW,
  tier: 2,
  models: [
    {
      ...BOSS,
      id: 1,
      stats: { ...STATS, P: 4, E: 5, A: 3 },
      weapons: [RIFLE, { name: 'Knife', type: 'melee', test: '3S' }],
    },
    { ...DEPUTY, id: 2, stats: { ...STATS, S: 3, E: 4 } },
    { ...HAND, id: 3 },
  ],
  story: {
    parts: 7,
    homeTurf: 'Glowmire',
    control: [{ location: 'Glowmire', points: 1 }],
    games: [
      {
        id: 'old',
        date: '2027-01-01',
        scenario: 'First Blood',
        location: 'Glowmire',
        opponent: 'Raiders',
        result: 'lost',
        score: [0, 1],
        gains: '',
      },
    ],
    turn: 9,
    careers: [
      { id: 1, injuries: ['P', 'A'] },
      { id: 2, injuries: ['S'] },
    ],
  },
};

for (const [how, hasTouch, viewport] of [
  ['by mouse', false, { width: 1280, height: 800 }],
  ['on a phone', true, { width: 390, height: 844 }],
] as const)
  test.describe(how, () => {
    test.use({ hasTouch, viewport });

    test('a crew recuperates and modifies its weapons, and the opponent is shown what changed', async ({
      venue,
      server,
    }) => {
      const [ann, bob] = await playWith(venue, VETERANS);
      const { page } = ann;
      const touch = (target: Locator) => (hasTouch ? tapOn(target) : target.click());
      const pick = (choice: string) => touch(choiceOf(page, choice));
      const agree = (name: string) => touch(page.getByRole('button', { name, exact: true }));
      const tray = page.locator('.story-tray');
      async function inspect(name: string): Promise<void> {
        await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
        expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(viewport.width);
      }
      await playUntil(server, [ann, bob], () => ann.game.state.stage.startsWith('Round'));
      await concede(bob);
      await touch(ann.result.getByRole('link', { name: 'Story Phase' }));
      await choose(page, 'begin');

      await test.step('one Champion passes and picks a stat, and the other fails', async () => {
        await expect(choiceOf(page, 'recuperate')).toContainText(/Boss.*Restores a stat 75%.*Deputy/);
        await pick('recuperate');
        await inspect('recuperate');
        await server.loadDice(2, 9, 8, 9, 9, 9);
        await agree('Roll');
        await expect(tray).toContainText(/Boss passes.*Deputy fails/);
        await expect(tray).toBeInViewport();
        await inspect('restore');
        await page.reload();
        await pick('restore:A');
        await agree('Confirm');
        await expect(tray).toContainText('Boss is back to Agility 4');
        await expect(page.locator('[data-step=actions]')).toContainText('1 Story Action left');
      });

      await test.step('two weapons are modified, which takes every Part', async () => {
        await pick('modify');
        await expect(choiceOf(page, 'modify:1:2:range')).toContainText('A melee weapon has no Range');
        await inspect('modify');
        await pick('modify:1:1:die');
        await inspect('modify-picked');
        await agree('Confirm');
        await expect(amountOf(page, 'Parts')).toHaveText('3');
        await expect(page.getByText('It has been modified in this Story Phase')).toHaveCount(1);
        await expect(choiceOf(page, 'modify:3:1:die')).toContainText('the crew has 3');
        await expectNoBarriers(page);
        await inspect('modified');
        await pick('modify:3:1:pierce');
        await agree('Confirm');
        await expect(page.getByRole('heading', { name: 'The Story Phase is over' })).toBeVisible();
        await expect(amountOf(page, 'Parts')).toHaveText('0');
        await inspect('over');
      });

      await touch(page.getByRole('link', { name: 'Back to the last game' }));
      const changes =
        /^Changed Boss Agility 3 → 4Rifle 18″ · 3P → 18″ · 4PRating 45 → 53Changed Hand Rifle .* PierceRating 20 → 26$/;
      const [{ game }] = await rematch(venue, [await venue.sit(page), bob], changes);
      const { stats, weapons } = (game.piece('Boss') as Model).profile;
      expect([stats.P, stats.A, weapons[0]?.dice]).toEqual([4, 4, 4]);
    });
  });
