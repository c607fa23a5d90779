import { openPhoto } from '../../../library/pictures/shrink-picture.ts';

/** At this size even a PNG of noise is within the server's limit. */
const LONGEST_SIDE = 256;

/** A PNG data URL. Unlike a model's picture, a logo keeps its shape and whatever is transparent. */
export async function shrinkLogo(file: File): Promise<string> {
  const photo = await openPhoto(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(photo.width, photo.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(photo.width * scale);
  canvas.height = Math.ceil(photo.height * scale);
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser has no 2D canvas.');
  context.imageSmoothingQuality = 'high';
  context.drawImage(photo, 0, 0, canvas.width, canvas.height);
  photo.close();
  return canvas.toDataURL('image/png');
}
