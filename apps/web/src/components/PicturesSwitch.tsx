import type { VNode } from 'preact';
import { showsPictures } from '../library/pictures/images.ts';

export function PicturesSwitch(): VNode {
  const toggle = (): void => {
    showsPictures().value = !showsPictures().value;
  };
  return (
    <label class="switch">
      <input type="checkbox" checked={showsPictures().value} onChange={toggle} />
      Show players’ pictures
    </label>
  );
}
