import { randomBot, SEATS } from '@sandtable/engine';
import { describe, expect, it } from 'vitest';
import { duel, quickTactician } from '../../testing/duel.ts';
import { squads } from '../system.ts';
import { hoarder, RED } from '../testing/position.ts';

describe('whole games', () => {
  const bot = quickTactician(squads);

  it.each(SEATS)('beats the random bot from seat %d', (seat) => {
    const { state } = duel(squads, hoarder, seat, seat === RED ? [bot, randomBot] : [randomBot, bot]);
    expect(state.result.winner).toBe(seat);
  });

  it('picks up every objective against itself', () => {
    const { events } = duel(squads, hoarder, 2, [bot, bot]);
    const taken = events.filter(({ rule }) => rule === 'forced-pick-up').map(({ show }) => show.piece);
    expect(new Set(taken).size).toBe(6);
  });

  it('goes looking for a fight when there are no objectives', () => {
    const { events } = duel(squads, { ...hoarder, rules: [{ rule: 'annihilation' }] }, 0, [bot, bot]);
    expect(events.filter(({ rule }) => rule === 'casualties').length).toBeGreaterThan(3);
  });
});
