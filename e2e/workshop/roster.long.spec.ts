import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { parse } from 'yaml';
import { expectNoBarriers } from '../harness/axe.ts';
import { expect, test } from '../harness/test.ts';
import { UPRIGHT } from '../harness/toucher.ts';
import { MAGENTA_PHOTO } from './pictures.ts';
import { buildCrew, keepCrew } from './steps.ts';

const DROVERS = parse(readFileSync('packages/systems/src/skirmish/crews/dust-drovers.yaml', 'utf8'));
const MARKUP = '<img src=x onerror=alert(1)>';

function pastGame(id: string, more = {}) {
  const where = { date: '2027-01-02', scenario: 'Cattle Drive', location: 'Glowmire', opponent: 'Toll Gang' };
  return { id, ...where, result: 'won', score: [4, 2], gains: '12 Caps, 1 Control', ...more };
}

function veterans(keptGame: string) {
  const picture = `data:${MAGENTA_PHOTO.mimeType};base64,${MAGENTA_PHOTO.buffer.toString('base64')}`;
  const [boss, second, third, ...others] = DROVERS.models;
  const [rifle, ...weapons] = boss.weapons;
  const models = [
    { ...boss, picture, perks: ['medic'], weapons: [{ ...rifle, modifications: ['range'] }, ...weapons] },
    { ...second, absent: true },
    { ...third, name: MARKUP },
    ...others,
  ].map((model, index) => ({ ...model, id: index + 1 }));
  const story = {
    caps: 48,
    parts: 5,
    experience: 3,
    homeTurf: 'Glowmire',
    control: [{ location: 'Glowmire', points: 3 }],
    scouting: [{ location: 'Dry Wells', points: 2 }],
    goals: { wins: 2, upgrades: 2, kills: 4 },
    games: [pastGame('long-gone', { result: 'lost', score: [1, 5] }), pastGame(keptGame)],
    careers: [{ id: 1, games: 2, kills: 3, injuries: ['A'], upgrades: ['P', 'E'], learnt: ['medic'] }],
    fallen: [{ id: 40, name: 'Old Tam', game: 'long-gone', games: 1, kills: 1 }],
  };
  return { ...DROVERS, name: 'Old Hands', chems: ['jet'], models, story };
}

async function openRoster(page: Page, draft: { name: string }): Promise<void> {
  await keepCrew(page, draft);
  await page.goto('/workshop');
  await page.getByRole('listitem', { name: draft.name }).getByRole('link', { name: 'Roster' }).click();
}

test('a crew’s page tells its story, fits a phone and prints', async ({ venue, server }) => {
  const { id } = await server.startGame({ scenario: 'cattle-drive' });
  const page = await venue.newPage();
  await openRoster(page, veterans(id));

  const boss = page.getByRole('listitem', { name: DROVERS.models[0].name });
  await expect(boss).toContainText(/2 games · 3 kills.*\+1 Perception.*Injured: −1 Agility/);
  await expect(boss.locator('img')).toBeVisible();
  await expect(page.getByRole('heading', { name: MARKUP })).toBeVisible();
  await expect(page.getByRole('region', { name: 'The fallen' })).toContainText('Fell at Glowmire');
  const games = page.getByRole('region', { name: 'Games' });
  await expect(games.getByRole('listitem').last()).toContainText('no longer has its replay');
  await expect(games.getByRole('link')).toHaveAttribute('href', new RegExp(`/replay/${id}$`));
  await expectNoBarriers(page);

  await page.setViewportSize(UPRIGHT);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(UPRIGHT.width);

  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('region', { name: 'Rules' })).toContainText('Medic.');
  await expect(boss).toHaveCSS('color', 'rgb(0, 0, 0)');
  await expect(page.getByRole('button', { name: 'Print' })).toBeHidden();
});

test('a story from 0.1.0 has a Story Phase waiting, and a new crew has none', async ({ venue }) => {
  const page = await venue.newPage();
  await openRoster(page, { ...DROVERS, name: 'Old Hands', story: { caps: 30, games: [pastGame('old')] } });
  await page.getByRole('link', { name: 'Go to the Story Phase' }).click();
  await expect(page.locator('[data-step]')).toBeVisible();

  await buildCrew(page, 'Toll Gang');
  await page.getByRole('link', { name: 'Roster' }).click();
  await expect(page.getByRole('region', { name: 'Games' })).toContainText('None yet');
  await expect(page.getByRole('region', { name: 'Story Phase' })).toBeHidden();
});
