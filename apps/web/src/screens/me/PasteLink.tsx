import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pageUrl } from '../../browser/address.ts';
import { ErrorMessage } from '../../components/Page.tsx';
import { goTo } from '../../storage/tab.ts';

/** Its host is ignored, so a link still works after the server has moved. */
const LINK = /\/(link|recover)#[\w-]+/;

/** For an app on a phone's home screen, which has cookies of its own and no address bar. */
export function PasteLink({ title }: { title: string }): VNode {
  const [problem, setProblem] = useState<string>();

  function open(form: HTMLFormElement): void {
    const path = LINK.exec(String(new FormData(form).get('link')))?.[0];
    if (path) goTo(pageUrl(path));
    else
      setProblem('That is not a device link or a recovery link. Paste all of it, with the part after the #.');
  }

  return (
    <section class="sheet" aria-labelledby="elsewhere">
      <h2 id="elsewhere">{title}</h2>
      <p class="muted">
        On your other device, open this page and press “Add a device”. Or use the recovery link that you kept.
      </p>
      <form
        class="paste-link"
        onSubmit={(event) => {
          event.preventDefault();
          open(event.currentTarget);
        }}
      >
        <input
          name="link"
          aria-label="A device link or a recovery link"
          placeholder="Paste the link"
          autocomplete="off"
        />
        <button type="submit" class="button">
          Continue
        </button>
      </form>
      <ErrorMessage text={problem} />
    </section>
  );
}
