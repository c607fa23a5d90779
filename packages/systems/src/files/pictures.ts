import { fromBase64 } from '@exodus/bytes/base64.js';
import type { Force, Problem } from '@sandtable/engine';
import { imageDimensionsFromData } from 'image-dimensions';
import { z } from 'zod';
import { nameSchema } from './fields.ts';
import { type PictureLimit, sizeText, UNIT_PICTURE } from './limits.ts';
import { problemIf, repeats } from './problems.ts';

const DATA_URL = /^data:image\/(png|jpeg|webp);base64,/;
const NOT_RASTER = 'must be a PNG, JPEG or WebP picture';

/** Goes by the header alone, so a small file that claims to be a vast picture is never unpacked. */
export function pictureProblem(bytes: Uint8Array, limit: PictureLimit): string | undefined {
  if (bytes.length > limit.bytes) return `must be at most ${sizeText(limit.bytes)}`;
  const picture = imageDimensionsFromData(bytes);
  if (!picture) return NOT_RASTER;
  const isVast = Math.max(picture.width, picture.height) > limit.pixels;
  return isVast ? `must be at most ${limit.pixels} pixels each way` : undefined;
}

export function dataUrlProblem(url: string, limit: PictureLimit): string | undefined {
  const [prefix, type] = DATA_URL.exec(url) ?? [];
  if (!prefix) return `${NOT_RASTER}, as a base64 data URL`;
  try {
    const bytes = fromBase64(url.slice(prefix.length));
    const problem = pictureProblem(bytes, limit);
    return problem ?? (imageDimensionsFromData(bytes)?.type === type ? undefined : NOT_RASTER);
  } catch {
    return 'is damaged or cut short';
  }
}

export function pictureSchema(limit: PictureLimit): z.ZodString {
  return z
    .string()
    .superRefine((url, context) => {
      const message = dataUrlProblem(url, limit);
      if (message) context.addIssue({ code: 'custom', message });
    })
    .describe(`A PNG, JPEG or WebP data URL, of at most ${sizeText(limit.bytes)} and ${limit.pixels} pixels`);
}

/** They are listed apart from their units, so that the file can still be read. */
export const picturesSchema = z
  .array(z.strictObject({ unit: nameSchema, image: pictureSchema(UNIT_PICTURE) }))
  .max(40)
  .optional()
  .describe('Each has the name of a `unit`, and its `image` as a PNG, JPEG or WebP data URL');

export function strayPictures(
  { pictures = [] }: Force,
  units: readonly { readonly name: string }[],
): Problem[] {
  const names = pictures.map(({ unit }) => unit);
  return [
    ...repeats(names, (index) => ['pictures', index, 'unit'], 'a unit has only one picture'),
    ...names.flatMap((unit, index) =>
      problemIf(
        !units.some(({ name }) => name === unit),
        ['pictures', index, 'unit'],
        `no unit is named “${unit}”`,
      ),
    ),
  ];
}
