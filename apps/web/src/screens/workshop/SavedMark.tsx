import { Check, CloudUpload } from 'lucide';
import type { VNode } from 'preact';
import { Icon } from '../../ui/Icon.tsx';

/** What an editor says of work that has no problems. */
export function SavedMark({ isSaved }: { isSaved: boolean }): VNode {
  return (
    <>
      <Icon of={isSaved ? Check : CloudUpload} /> {isSaved ? 'Saved, and ready to play' : 'Saving…'}
    </>
  );
}
