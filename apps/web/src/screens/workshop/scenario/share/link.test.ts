import { loadSystems } from '@sandtable/systems/files';
import { deflateSync } from 'fflate';
import { expect, it } from 'vitest';
import { LINK_LIMITS, unpackScenario } from './link.ts';
import { fragmentOf, packScenario } from './testing/pack.ts';

const texts = (await loadSystems()).flatMap(({ formats }) => formats.scenario.texts);
const [text] = texts;
const fragment = packScenario(text);

it('carries each scenario that ships unchanged', () => {
  for (const each of [...texts, '# 砂 🎲\n']) {
    expect(unpackScenario(packScenario(each))).toEqual({ text: each });
  }
});

it('ignores the punctuation of a sentence after the link', () => {
  expect(unpackScenario(`${fragment}).`)).toEqual({ text });
});

it('says that a link is cut short, wherever it is cut', () => {
  for (let length = 0; length < fragment.length; length += 1)
    expect(unpackScenario(fragment.slice(0, length)).fault).toMatch(/^Its end is missing/);
});

it('says that a link is damaged, whichever character is changed', () => {
  for (const { index, 0: character } of fragment.matchAll(/[^.]/g)) {
    const changed = fragment.slice(0, index) + (character === 'a' ? 'b' : 'a') + fragment.slice(index + 1);
    expect(unpackScenario(changed).fault).toMatch(/^It was changed/);
  }
  expect(unpackScenario(fragmentOf(new Uint8Array([255, 255]))).fault).toMatch(/^It was changed/);
});

it('takes a text at the limit, and refuses one that unpacks to more', () => {
  const longest = 'a'.repeat(LINK_LIMITS.bytes);
  expect(unpackScenario(packScenario(longest))).toEqual({ text: longest });
  for (const size of [LINK_LIMITS.bytes + 1, 16 * 1024 * 1024]) {
    const bomb = fragmentOf(deflateSync(new Uint8Array(size).fill(97)));
    expect(bomb.length).toBeLessThan(LINK_LIMITS.characters);
    expect(unpackScenario(bomb).fault).toMatch(/^It holds more/);
  }
});

it('does not open a link that is too long', () => {
  const noise = crypto.getRandomValues(new Uint8Array(LINK_LIMITS.characters));
  expect(unpackScenario(fragmentOf(noise)).fault).toMatch(/^It holds more/);
});

it('names a link from a later version as such', () => {
  expect(unpackScenario(`2${fragment.slice(1)}`).fault).toMatch(/newer Sandtable/);
});
