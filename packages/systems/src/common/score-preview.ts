import type { GameState, ScorePreview, Situation } from '@sandtable/engine';

/** Merges the score previews of a scenario's rules, under the first one's title. */
export function scorePreviewOf<S extends GameState>({
  state,
  modules,
}: Situation<S, { scorePreview?(state: S): ScorePreview | null }>): ScorePreview | null {
  const parts = state.result ? [] : modules.flatMap((module) => module.scorePreview?.(state) ?? []);
  const [first] = parts;
  if (!first) return null;
  return {
    title: first.title,
    lines: parts.flatMap(({ lines }) => lines),
    holds: parts.flatMap(({ holds = [] }) => holds),
    claims: parts.flatMap(({ claims = [] }) => claims),
    marks: parts.flatMap(({ marks = [] }) => marks),
  };
}
