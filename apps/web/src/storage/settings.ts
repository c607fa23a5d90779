// What the menu sets, for every game in this browser.
import { kept } from './preferences.ts';

export const soundOn = kept('sandtable.sound', true);
export const motionOn = kept('sandtable.motion', true);

export function toggleSound(): void {
  soundOn.value = !soundOn.value;
}
