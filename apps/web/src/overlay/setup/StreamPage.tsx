import type { VNode } from 'preact';

export function StreamPage({ id }: { id: string }): VNode {
  return <main>{id}</main>;
}
