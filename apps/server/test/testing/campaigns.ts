import { expect } from 'vitest';
import { skirmish } from '../../../../packages/systems/src/skirmish/system.ts';
import { Organiser } from './tournaments.ts';
import { Venue } from './venue.ts';
import type { Visitor } from './visitor.ts';

/** Its bots make no move, so a test ends their games by a ruling. */
export const CAMPAIGN = { format: 'campaign', scenarios: undefined, rounds: 2, paceMs: 3_600_000 };

export async function openCampaign(terms: object = {}, options: object = {}) {
  const venue = await Venue.open({ systems: [skirmish], ...options });
  return { venue, event: await Organiser.create(venue.url, { ...CAMPAIGN, ...terms }) };
}

/** Ends a step if it can be ended, and never calls a game a friendly. */
function hastily({ turn, choices }) {
  const open = choices.filter(({ unavailable }) => !unavailable);
  return { turn, choice: (open.find(({ role }) => role === 'finish') ?? open[0]).id };
}

/** A person with a crew in a campaign. */
export class Boss {
  constructor(
    readonly visitor: Visitor,
    readonly event: string,
    readonly id: string,
  ) {}

  static async enters(
    event: Organiser,
    name: string,
    force: string | object = 'dust-drovers',
  ): Promise<Boss> {
    const { visitor, id } = await event.signUp(name, { system: 'skirmish', force });
    return new Boss(visitor, event.id, id);
  }

  ok(route: string, body?: object) {
    return this.visitor.ok(`events/${this.event}/${route}`, body);
  }

  call(route: string, body?: object) {
    return this.visitor.call(`events/${this.event}/${route}`, body);
  }

  crew() {
    return this.ok('crew');
  }

  does(action: string, { id }: { id: string }) {
    return this.ok('challenges', { action, entrant: id });
  }

  /** Takes one choice of the step before the game, if there is one. */
  async prepares(choice?: string) {
    const own = await this.crew();
    const { game, step } = own.table;
    return step ? this.ok('crew/prepare', { game, ...hastily(step), ...(choice && { choice }) }) : own;
  }

  async finishesPhase() {
    let own = await this.crew();
    while (own.step) own = await this.ok('crew/story', hastily(own.step));
    return own;
  }
}

/** Takes them through the steps before their game, and gives their table. */
export async function getReady(...bosses: Boss[]) {
  for (let turn = 0; turn < 40; turn += 1) {
    const { table } = await bosses[turn % bosses.length].prepares();
    if (table.stage === 'ready') return table;
  }
  return expect.fail('The table never became ready');
}

export function tablesIn({ rounds }) {
  return rounds.flatMap(({ tables }) => tables);
}
