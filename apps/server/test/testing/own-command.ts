import { type Command, type GameState, type Random, type Rules, randomBot } from '@sandtable/engine';

/** A random legal command that is the player's own, since what the tactician is handed differs from run to run. */
export function ownCommand(rules: Rules, state: GameState, random: Random): Command {
  const decision = rules.decision(state);
  const offers = decision.offers.filter(({ delegates }) => !delegates);
  for (let attempt = 0; attempt < 100; attempt += 1) {
    const command = randomBot(rules, state, { ...decision, offers }, random);
    if (offers.some(({ id }) => id === command.offer)) return command;
  }
  throw new Error(`“${decision.prompt}” can only be handed over`);
}
