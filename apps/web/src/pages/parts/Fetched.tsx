import type { ComponentType, VNode } from 'preact';
import { useLoaded } from '../../ui/useLoaded.ts';
import { LoadFailure, Loading } from './Notice.tsx';

/** A page whose code is fetched only by those who open it. */
export function Fetched({ page }: { page(): Promise<ComponentType> }): VNode {
  const { value: Page, error } = useLoaded(page);
  if (error) return <LoadFailure error={error} />;
  return Page ? <Page /> : <Loading text="Loading…" />;
}
