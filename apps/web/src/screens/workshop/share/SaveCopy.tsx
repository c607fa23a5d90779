import { Save } from 'lucide';
import type { VNode } from 'preact';
import { ErrorMessage } from '../../../components/Page.tsx';
import { useNavigatingRequest } from '../../../components/useNavigatingRequest.ts';
import { Button } from '../../../ui/Button.tsx';

/** `save` gives the path of the page that has the copy. */
export function SaveCopy({ save, look }: { save(): Promise<string>; look?: string }): VNode {
  const { error, submit } = useNavigatingRequest();
  return (
    <>
      <Button look={look} icon={Save} label="Save to my Workshop" onClick={() => submit(save)} />
      <ErrorMessage text={error ? `Nothing was saved. ${error.message}` : undefined} />
    </>
  );
}
