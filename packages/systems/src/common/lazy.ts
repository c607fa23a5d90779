import type { PieceId, Reason, Target } from '@sandtable/engine';

// Most of what an offer holds is never looked into, so the costly parts wait.

/** Does `work` when it is first wanted, and only then. */
export function lazy<V>(work: () => V): () => V {
  let known: { readonly value: V } | undefined;
  return () => {
    known ??= { value: work() };
    return known.value;
  };
}

/** A class, since an object literal with a getter is many times slower to make. */
class LazyTarget implements Target {
  readonly piece: PieceId;
  private readonly verdict: () => Reason | undefined;

  constructor(piece: PieceId, judge: () => Reason | undefined) {
    this.piece = piece;
    this.verdict = lazy(judge);
  }

  get unavailable(): Reason | undefined {
    return this.verdict();
  }
}

/** A target whose legality is checked only when it is read. */
export function lazyTarget(piece: PieceId, judge: () => Reason | undefined): Target {
  return new LazyTarget(piece, judge);
}
