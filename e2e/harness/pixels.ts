import type { JSHandle, Page } from '@playwright/test';
import type { Screen } from './screen.ts';

/** Each pixel of a picture, as 0xAABBGGRR. They stay in the page, being too many to send. */
export function pixelsOf(page: Page, png: Buffer): Promise<JSHandle<Uint32Array>> {
  return page.evaluateHandle(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context?.drawImage(image, 0, 0);
    return new Uint32Array(context?.getImageData(0, 0, image.width, image.height).data.buffer ?? []);
  }, png.toString('base64'));
}

/** The table as it reaches the eye, without the text that floats over it. */
export function photograph({ canvas }: Screen): Promise<Buffer> {
  return canvas.screenshot({ mask: [canvas.page().locator('.notices > *')], maskColor: '#000' });
}

/** How many colours a picture has, and what share of it is as warm as the table's ground. */
export async function analyse({ page }: Screen, png: Buffer): Promise<{ colours: number; warmth: number }> {
  return (await pixelsOf(page, png)).evaluate((pixels) => {
    const warm = pixels.filter((pixel) => (pixel & 0xff) > ((pixel >> 16) & 0xff) + 30);
    return { colours: new Set(pixels).size, warmth: warm.length / pixels.length };
  });
}
