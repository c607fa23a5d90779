import { randomBot } from '@sandtable/engine';
import { simulate } from '@sandtable/match';
import { openFile } from '@sandtable/systems/files';
import { EXAMPLES } from '@sandtable/systems/files/testing';
import { expect, it } from 'vitest';

export function playExamples(games: number): void {
  it.each(Object.entries(EXAMPLES))(`${games} random games of %s finish`, async (_name, text) => {
    const { system, value: scenario, findings } = await openFile(text, 'scenario');
    expect(findings).toEqual([]);
    const tally = simulate({ system, scenario, bots: [randomBot], games, seed: '1' });
    expect(tally).toMatchObject({ finished: games, stuck: 0 });
  });
}
