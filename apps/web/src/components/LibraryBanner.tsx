import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { currentPath, pageUrl } from '../browser/address.ts';
import { clashes, stuckWork } from '../library/news.ts';
import { readTab, writeTab } from '../storage/tab.ts';
import { Banner } from '../ui/Banner.tsx';
import { Button } from '../ui/Button.tsx';

const DISMISSED_KEY = 'sandtable.dismissed-work';

/** Says what became of a change that clashed, and that earlier work is still unsaved. */
export function LibraryBanner(): VNode | null {
  const [dismissed, setDismissed] = useState(() => readTab(DISMISSED_KEY));
  const [clash, ...later] = clashes.value;
  const news = clash ?? (stuckWork.value?.text === dismissed ? undefined : stuckWork.value);
  if (!news) return null;

  const dismiss = (): void => {
    clashes.value = later;
    if (clash) return;
    writeTab(DISMISSED_KEY, news.text);
    setDismissed(news.text);
  };
  const buttons = (
    <>
      {currentPath() !== '/workshop' && (
        <a class="button" href={pageUrl('/workshop')}>
          See it
        </a>
      )}
      <Button label="OK" onClick={dismiss} />
    </>
  );
  return (
    <Banner title={news.title} buttons={buttons}>
      {news.text}
    </Banner>
  );
}
