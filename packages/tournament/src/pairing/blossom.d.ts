declare module 'edmonds-blossom-fixed' {
  /** Gives each vertex's partner, or -1, in a matching of the greatest weight. Vertices with no edge may be left off the end. */
  export default function blossom(
    edges: readonly (readonly [from: number, to: number, weight: number])[],
    maxCardinality: boolean,
  ): number[];
}
