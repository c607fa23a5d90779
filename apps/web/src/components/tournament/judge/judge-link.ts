import { pageUrl } from '../../../browser/address.ts';

/** The judge's screen at a table. */
export function judgeLink(game: string, secret: string | undefined): string {
  return pageUrl(`/judge/${game}`) + (secret ? `#${secret}` : '');
}
