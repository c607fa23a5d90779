import { expect, test } from 'vitest';
import { readSettings, type Settings, writeSettings } from './settings.ts';

const DEFAULTS: Settings = {
  layout: 'broadcast',
  camera: 'table',
  caster: undefined,
  quarterTurns: 0,
  hole: true,
  pictures: false,
  rematch: true,
  pages: true,
};

test('what is missing or unknown falls back to the defaults', () => {
  expect(readSettings('')).toEqual(DEFAULTS);
  expect(readSettings('?layout=constructor&camera=drone&hole=maybe&caster=abc&turn=45')).toEqual(DEFAULTS);
  expect(readSettings(`?camera=caster&caster=${'a'.repeat(300)}`).caster).toBeUndefined();
});

test('a link holds its settings, and none that its layout has no use for', () => {
  const settings: Settings = {
    layout: 'broadcast',
    camera: 'caster',
    caster: 'abc123',
    quarterTurns: 3,
    hole: false,
    pictures: false,
    rematch: true,
    pages: true,
  };
  for (const layout of ['standings', 'pairings', 'tables', 'map'] as const)
    expect(writeSettings({ ...settings, layout, pages: false })).toBe(`?layout=${layout}&pages=off`);
  expect(writeSettings({ ...settings, pages: false })).not.toContain('pages');
  expect(readSettings(writeSettings({ ...settings, pictures: true })).pictures).toBe(true);
  expect(readSettings(writeSettings({ ...settings, layout: 'roll', rematch: false })).rematch).toBe(false);
  expect(writeSettings(settings)).toContain('&turn=270');
  expect(readSettings(writeSettings(settings))).toEqual(settings);
  expect(writeSettings({ ...settings, layout: 'score' })).toBe('?layout=score&camera=caster&caster=abc123');
  expect(writeSettings({ ...settings, layout: 'score', camera: 'action' })).toBe('?layout=score');
});
