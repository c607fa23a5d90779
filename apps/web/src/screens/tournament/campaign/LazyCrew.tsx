import type { VNode } from 'preact';
import { importWithZod } from '../../../browser/import-with-zod.ts';
import { Lazy } from '../../../ui/Lazy.tsx';
import type { Props } from './FetchedCrew.tsx';

/** Reading a crew takes the rules, which nothing else on the page needs. */
export function LazyCrew(props: Props): VNode {
  return (
    <Lazy
      load={async () => (await importWithZod(() => import('./FetchedCrew.tsx'))).FetchedCrew}
      props={props}
    />
  );
}
