// What the Story Actions share.
import type { Phase } from '../../files/story-file.ts';
import { gain, type Member, type StoryCrew } from '../crew.ts';
import { isOpen, moveOn, type Option, type Question } from '../question.ts';

export function actionsLeft({ story }: StoryCrew, { actions }: Phase): number {
  return actions + story.storyActions;
}

/** Extra Story Actions are spent last, since unused ones are kept. */
export function spendAction(crew: StoryCrew, phase: Phase): void {
  if (phase.actions > 0) phase.actions -= 1;
  else gain(crew, 'storyActions', -1);
}

/** An Action with a step of its own is spent when something is first done with it, so it costs nothing to look. */
export function countAction(crew: StoryCrew, phase: Phase): void {
  if (!phase.isPaid) spendAction(crew, phase);
  phase.isPaid = true;
}

export function whyAway({ name, absent }: Member): string | undefined {
  return absent ? `${name} is Absent` : undefined;
}

/** Only a model that played can train, or have its weapons modified. */
export function whyIdle({ game }: Phase, model: Member): string | undefined {
  const hasPlayed = !game || game.played.some(({ id }) => id === model.id);
  return whyAway(model) ?? (hasPlayed ? undefined : `${model.name} did not play`);
}

export function whyAllIdle({ game }: Phase): string | undefined {
  return game?.played.length === 0 ? 'No model reached the table in this game' : undefined;
}

/** An Action's own step, with the way out. Once it has been used and can do no more, it is over. */
export function actionQuestion(
  phase: Phase,
  title: string,
  prompt: string,
  options: readonly Option[],
): Question | undefined {
  if (phase.isPaid && !options.some(isOpen)) return undefined;
  const leave = moveOn(
    phase,
    'actions',
    phase.isPaid ? { id: 'done', label: 'Done', isQuick: true } : { id: 'back', label: 'Back', role: 'back' },
  );
  return { title, prompt, options: [...options, leave] };
}
