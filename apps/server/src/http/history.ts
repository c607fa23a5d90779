import { Readable } from 'node:stream';
import { recordedRevision } from '@sandtable/match';
import type { History } from '@sandtable/record';
import type { Response } from 'express';
import type { Storage } from '../storage/storage.ts';

/** Closes the list of revisions, which is the last field, and the object. */
const END = ']}';

/** A game's bare table, and its revisions above `after`, up to and including `upTo`. */
interface Span {
  readonly id: string;
  readonly after: number;
  readonly upTo: number;
}

/** The JSON of a history, in parts that are made a page at a time. `around` adds the fields that come before it. */
export async function historyJson(
  storage: Storage,
  { id, after, upTo }: Span,
  around: (history: History) => History = (history) => history,
): Promise<Buffer[]> {
  const { state: initial } = await storage.snapshotBy(id, 0);
  const { revisions, ...fields } = around({ initial, revisions: [] });
  const opening = JSON.stringify({ ...fields, revisions }).slice(0, -END.length);
  const pages: Buffer[] = [];
  for await (const page of storage.pages(id, after, upTo)) {
    const items = JSON.stringify(page.map(recordedRevision)).slice(1, -1);
    pages.push(Buffer.from(pages.length > 0 ? `,${items}` : items));
  }
  return [Buffer.from(opening), ...pages, Buffer.from(END)];
}

export function sendJsonParts(response: Response, parts: readonly Buffer[]): void {
  Readable.from(parts).pipe(response.type('json'));
}
