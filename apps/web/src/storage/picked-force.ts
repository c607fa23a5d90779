// The force that a guest has asked to join with, so that the page shows it again after a reload.
import { gameKey } from './game-keys.ts';
import { cacheLocal, readLocal } from './local.ts';

export function pickedForce(id: string): string | undefined {
  return readLocal(gameKey('picked', id));
}

export function rememberPickedForce(id: string, option: string): void {
  cacheLocal(gameKey('picked', id), option);
}
