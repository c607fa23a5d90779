import type { Inches } from '../../harness/places.ts';
import type { Player } from '../../harness/player.ts';

type Commanders = readonly [Player, Player];

/** Whoever is asked takes the table's suggestion for each objective. */
export async function placeObjectives(commanders: Commanders): Promise<void> {
  const { game } = commanders[0];
  while (game.state.awaiting?.prompt.startsWith('Place objective')) {
    await commanders[game.state.awaiting.seat].presses('Place for me');
  }
}

/** One drag of a model, and the button that appears beside the unit. */
export async function moves(player: Player, model: string, to: Inches, command = 'Move'): Promise<void> {
  await player.leads(model, to);
  await player.presses(player.forecast.getByRole('button', { name: `Confirm ${command}` }));
}

/** Both sides throw their command points away, until a stage begins or the game ends. */
export async function discardUntil(commanders: Commanders, stage?: string): Promise<void> {
  const { game } = commanders[0];
  while (game.state.awaiting && game.state.stage !== stage)
    await commanders[game.state.awaiting.seat].presses('Discard a point');
}
