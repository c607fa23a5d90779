import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import type { Screen } from './screen.ts';

/** Who plays in the pictures. */
export const names = ['Eastgate Club', 'Harbour Guard'] as const;

/** A picture for the README or the manual. The dice are seeded, so it changes only when the product does. */
export async function savePicture(
  { page }: Pick<Screen, 'page'>,
  name: string,
  { fullPage = false } = {},
): Promise<void> {
  await expect(page.locator('.last-roll')).toBeHidden();
  const path = join(import.meta.dirname, '../../docs/images', name);
  await page.screenshot({ path, fullPage, animations: 'disabled' });
  const { error } = spawnSync('pngquant', ['--speed=1', '--force', '--ext=.png', path]);
  if (error) console.warn(`Install pngquant to make ${name} much smaller.`);
}
