import { createCipheriv } from 'node:crypto';
import { diceKey, diceStream } from '@sandtable/record';
import { expect, test } from 'vitest';
import { seededRandom } from './dice-stream.ts';

const key = diceKey('seed', ['host', 'guest']);

function rolls(dice, count, sides) {
  return Array.from({ length: count }, () => dice.roll(sides));
}

test('a die is the first word of the ChaCha20 keystream whose nonce is its position', () => {
  const counterAndNonce = Buffer.alloc(16);
  counterAndNonce.writeUInt32LE(7, 4);
  const word = createCipheriv('chacha20', key, counterAndNonce).update(Buffer.alloc(4)).readUInt32LE();
  expect(diceStream(key, 7).roll(10)).toBe((word % 10) + 1);
});

test('a stream opened at a position goes on as the first did', () => {
  const dice = diceStream(key, 0);
  rolls(dice, 5, 10);
  expect(dice.position).toBe(5);
  expect(rolls(diceStream(key, 5), 20, 10)).toEqual(rolls(dice, 20, 10));
});

test('the seed and each share change the key, and shares cannot be shifted into one another', () => {
  const keys = [
    key,
    diceKey('other', ['host', 'guest']),
    diceKey('seed', ['other', 'guest']),
    diceKey('seed', ['host', 'other']),
    diceKey('seed', ['hostg', 'uest']),
  ];
  expect(new Set(keys.map(String)).size).toBe(keys.length);
});

test('a d10 shows each face about as often', () => {
  const faces = rolls(diceStream(key, 0), 20_000, 10);
  const counts = Array.from({ length: 10 }, (_, index) => faces.filter((face) => face === index + 1).length);
  const chiSquared = counts.reduce((sum, count) => sum + (count - 2000) ** 2 / 2000, 0);
  expect(chiSquared).toBeLessThan(27.9);
});

test('a die that does not divide the words evenly is still fair', () => {
  // Without rejection, the lowest third of these faces would come up half of the time.
  const faces = rolls(diceStream(key, 0), 6000, 3 * 2 ** 30);
  expect(faces.filter((face) => face <= 2 ** 30).length / faces.length).toBeCloseTo(1 / 3, 1);
});

test.each([0, -1, 1.5, Number.NaN, 2 ** 33])('there is no die of %d sides', (sides) => {
  expect(() => diceStream(key, 0).roll(sides)).toThrow(RangeError);
});

test('seeded randomness repeats, from 0 up to 1', () => {
  const numbers = Array.from({ length: 100 }, seededRandom(key));
  expect(Array.from({ length: 100 }, seededRandom(key))).toEqual(numbers);
  expect(numbers.every((number) => number >= 0 && number < 1)).toBe(true);
});
