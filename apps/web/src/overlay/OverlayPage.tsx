import type { VNode } from 'preact';

export function OverlayPage({ id }: { id: string }): VNode {
  return <main>{id}</main>;
}
