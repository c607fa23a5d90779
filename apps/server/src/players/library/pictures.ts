import { createHash } from 'node:crypto';
import { LIBRARY_LIMITS, mapPictures, type PictureKey, pictureReference } from '@sandtable/protocol';
import { dataUrlProblem, MAT_PICTURE, type PictureLimit, UNIT_PICTURE } from '@sandtable/systems/files';
import { HttpError } from '../../common/http-error.ts';

const LIMIT_OF: Readonly<Record<PictureKey, PictureLimit>> = { picture: UNIT_PICTURE, mat: MAT_PICTURE };

/**
 * Puts a reference in place of each picture, and gives the data URLs by their ids. One that a game would refuse stays in
 * the contents as text, so only a PNG, JPEG or WebP is ever served as a picture.
 */
export function takeOutPictures(whole: unknown): { contents: unknown; urls: Map<string, string> } {
  const urls = new Map<string, string>();
  let count = 0;
  const contents = mapPictures(whole, (url, key) => {
    count += 1;
    if (count > LIBRARY_LIMITS.itemPictures)
      throw new HttpError(413, `An item may have at most ${LIBRARY_LIMITS.itemPictures} pictures`);
    if (dataUrlProblem(url, LIMIT_OF[key])) return url;
    const id = createHash('sha256').update(url).digest('hex');
    urls.set(id, url);
    return pictureReference(id);
  });
  return { contents, urls };
}
