import { PHOTOGRAPH, type PictureLimit, pictureProblem, sizeText } from '@sandtable/systems/files';

export const PICTURE_TYPES = 'image/png,image/jpeg,image/webp';

const QUALITIES = [0.85, 0.7, 0.5, 0.3, 0.1];

async function decode(file: File): Promise<ImageBitmap> {
  const problem =
    file.size > PHOTOGRAPH.bytes
      ? `must be at most ${sizeText(PHOTOGRAPH.bytes)}`
      : pictureProblem(new Uint8Array(await file.arrayBuffer()), PHOTOGRAPH);
  if (problem) throw new Error(`${file.name} ${problem}.`);
  return createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is damaged, or is a kind of picture that this browser cannot open.`);
  });
}

/**
 * Crops a photograph about its centre and scales it down, to a JPEG data URL of at most `across` by `down` pixels.
 * Metadata, such as where it was taken, is dropped.
 */
export async function shrinkPicture(
  file: File,
  across: number,
  down: number,
  limit: PictureLimit,
): Promise<string> {
  const photo = await decode(file);
  const scale = Math.min(photo.width / across, photo.height / down);
  const [width, height] = [across * scale, down * scale];
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(Math.min(across, width));
  canvas.height = Math.ceil(Math.min(down, height));
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser has no 2D canvas.');
  // A JPEG has nothing transparent.
  context.fillStyle = '#d8d2c4';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(
    photo,
    (photo.width - width) / 2,
    (photo.height - height) / 2,
    width,
    height,
    0,
    0,
    canvas.width,
    canvas.height,
  );
  photo.close();

  for (const quality of QUALITIES) {
    const url = canvas.toDataURL('image/jpeg', quality);
    if (url.length * 0.75 <= limit.bytes) return url;
  }
  throw new Error(`${file.name} cannot be made smaller than ${sizeText(limit.bytes)}.`);
}
