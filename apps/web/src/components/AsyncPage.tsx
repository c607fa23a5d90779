import type { VNode } from 'preact';
import { useLoaded } from '../ui/useLoaded.ts';
import { LoadFailure, Loading } from './Notice.tsx';

/** A page whose code is fetched only by those who open it. */
export function AsyncPage({ page }: { page(): Promise<VNode> }): VNode {
  const { value, error } = useLoaded(page);
  if (error) return <LoadFailure error={error} />;
  return value ?? <Loading text="Loading…" />;
}
