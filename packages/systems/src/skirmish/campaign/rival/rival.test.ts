import { expect, test } from 'vitest';
import { campaign } from '../index.ts';
import { begun } from '../testing/told.ts';

const advice = (told) => campaign.advise(told.file).choice;

test('a rival replaces its Leader before anything else, and barters when it can afford nothing', () => {
  const bereaved = (caps) => begun({ caps }, {}, { fates: { Boss: 'down' } }).pick('roll', 1);
  expect(advice(bereaved(45))).toBe('recruit');
  expect(advice(bereaved(45).pick('recruit'))).toBe('hire:1');
  expect(advice(begun())).toBe('barter');
});

test('it trains a Champion first, in the stat that its weapon tests', () => {
  const told = begun({ experience: 2 });
  expect([advice(told), advice(told.pick('train')), advice(told.pick('train:1', 1, 2))]).toEqual([
    'train',
    'train:1',
    'raise:P',
  ]);
});

test('it rises a Tier when it can', () => {
  expect(advice(begun({ caps: 100, goals: { wins: 2, upgrades: 3, kills: 6 } }).pick('finish'))).toBe('rise');
});
