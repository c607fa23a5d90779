import { useEffect, useState } from 'preact/hooks';
import { loadImage } from './images.ts';

/** Undefined until it has arrived. */
export function useImage(url: string | undefined): HTMLImageElement | undefined {
  const [loaded, setLoaded] = useState<{ url: string; image: HTMLImageElement | undefined }>();
  useEffect(() => {
    let isWanted = true;
    if (url) void loadImage(url).then((image) => isWanted && setLoaded({ url, image }));
    return () => {
      isWanted = false;
    };
  }, [url]);
  return loaded?.url === url ? loaded?.image : undefined;
}
