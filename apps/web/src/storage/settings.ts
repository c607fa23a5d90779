// What the menu sets, for every game in this browser.
import { storedFlag } from './preferences.ts';

export const soundOn = storedFlag('sandtable.sound', true);
export const motionOn = storedFlag('sandtable.motion', true);
export const followsDecisions = storedFlag('sandtable.follow', true);
/** False once the offer of notices has been put away. The menu's switch remains. */
export const offersPush = storedFlag('sandtable.offerPush', true);

export function toggleSound(): void {
  soundOn.value = !soundOn.value;
}
