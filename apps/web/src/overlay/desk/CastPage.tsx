import type { VNode } from 'preact';

export function CastPage({ id }: { id: string }): VNode {
  return <main>{id}</main>;
}
