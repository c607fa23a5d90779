import type { PieceId, Reason, Target } from '@sandtable/engine';

// A decision lists every offer, but the referee looks into only the one that is taken. So the costly parts wait.

/** Does `work` when it is first wanted, and only then. */
export function lazy<V>(work: () => V): () => V {
  let known: { readonly value: V } | undefined;
  return () => {
    known ??= { value: work() };
    return known.value;
  };
}

/** A target whose legality is checked only when it is read. */
export function lazyTarget(piece: PieceId, judge: () => Reason | undefined): Target {
  const verdict = lazy(judge);
  return {
    piece,
    get unavailable(): Reason | undefined {
      return verdict();
    },
  };
}
