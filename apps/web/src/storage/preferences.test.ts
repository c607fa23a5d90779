import { expect, test } from 'vitest';
import { openBrowser } from './testing/browser.ts';

test.each(['{', 'null', '"off"', '{}'])(
  'a setting stored as %s has its default, and can be set',
  async (corrupt) => {
    const { local } = openBrowser({ 'sandtable.sound': corrupt, 'sandtable.motion': 'false' });
    const { soundOn, motionOn, toggleSound } = await import('./settings.ts');
    expect([soundOn.value, motionOn.value]).toEqual([true, false]);
    toggleSound();
    expect(local.getItem('sandtable.sound')).toBe('false');
    toggleSound();
    expect(local.getItem('sandtable.sound')).toBeNull();
  },
);

test('a list loses only its corrupt items', async () => {
  const question = { rule: 'luck', name: 'Lucky Break' };
  openBrowser({ 'sandtable.silenced.one.0': JSON.stringify([null, question, { rule: 7 }]) });
  const { silencedQuestions } = await import('./preferences.ts');
  expect(silencedQuestions('one', 0).value).toEqual([question]);
});
