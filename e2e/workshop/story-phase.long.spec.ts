import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { loadRules } from '@sandtable/systems';
import type { Crew, Model } from '@sandtable/systems/skirmish';
import { expectNoBarriers } from '../harness/axe.ts';
import { pressKey, tapOn } from '../harness/deliberate.ts';
import { giveByPointer } from '../harness/gestures.ts';
import { press, scenarioCard } from '../harness/lobby.ts';
import type { Player } from '../harness/player.ts';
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

async function rematch(venue: Venue, players: readonly [Player, Player]): Promise<[Player, Player]> {
  const [asker, other] = players;
  const last = other.page.url();
  await asker.button('Rematch').click();
  await other.button('See their new list').click();
  await expect(other.page.getByRole('dialog')).toContainText('Deputy');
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
    const page = await venue.visit('/workshop');
    await page
      .locator('input[type=file]')
      .first()
      .setInputFiles(yaml(JSON.stringify(CREW)));
    await expect(page.getByRole('link', { name: 'Herders' }).first()).toBeVisible();
    await page.goto('/');
    await scenarioCard(page, 'First Blood').getByRole('button', { name: 'Play a friend' }).click();
    await page.getByRole('radio', { name: /^Herders/ }).click();
    await press(page, 'Show the link');
    const guest = await venue.visit(await page.getByLabel('Send this invitation').inputValue());
    await press(guest, 'Join');
    let [ann, bob] = await Promise.all([venue.sit(page), venue.sit(guest)]);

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
      const rules = await loadRules(game.state);
      for (let next = rules.decision(game.state); next && !isHurt(); next = rules.decision(game.state)) {
        const player = next.seat === game.piece('Boss').seat ? ann : bob;
        if (next.moot) await player.waitsOut(next);
        else
          await giveByPointer(
            player,
            next,
            player === bob ? await server.bestCommand(game.state) : next.fallback,
          );
      }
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
      [ann, bob] = await rematch(venue, [await venue.sit(page), bob]);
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
