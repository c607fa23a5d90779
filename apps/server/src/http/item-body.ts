import type { IncomingMessage } from 'node:http';
import { LIBRARY_LIMITS } from '@sandtable/protocol';
import express, { type ErrorRequestHandler, type RequestHandler } from 'express';
import { HttpError } from '../common/http-error.ts';
import { tooLarge } from '../players/library/refusals.ts';

/** For what a save has beside its contents. */
const SPARE = { bytes: 1024, values: 8, nesting: 1 };

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, OPEN_OBJECT, CLOSE_LIST, CLOSE_OBJECT] = Buffer.from('"\\,[{]}');

/** Parsing megabytes of brackets would hold up the server. This stops at the first that is too many. */
function checkBulk(json: Buffer): void {
  const { itemNesting, itemValues } = LIBRARY_LIMITS;
  let [depth, values, isInText] = [0, 0, false];
  for (let index = 0; index < json.length; index += 1) {
    const byte = json[index];
    if (byte === BACKSLASH) index += 1;
    else if (byte === QUOTE) isInText = !isInText;
    else if (isInText) continue;
    else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth -= 1;
    else if (byte === COMMA || byte === OPEN_LIST || byte === OPEN_OBJECT) {
      values += 1;
      if (byte !== COMMA) depth += 1;
      if (depth > itemNesting + SPARE.nesting)
        throw new HttpError(413, `An item’s lists and keys may be nested at most ${itemNesting} deep`);
      if (values > itemValues + SPARE.values)
        throw new HttpError(413, `An item may have at most ${itemValues.toLocaleString('en')} values`);
    }
  }
}

const explainSize: ErrorRequestHandler = (error, _request, _response, next) =>
  next(error.type === 'entity.too.large' ? tooLarge() : error);

/** Reads the body of a save. `onBytes` is told its size, and may refuse it by throwing. */
export function itemBody(
  onBytes: (request: IncomingMessage, bytes: number) => void,
): [RequestHandler, ErrorRequestHandler] {
  const parse = express.json({
    type: () => true,
    inflate: false,
    limit: LIBRARY_LIMITS.itemBytes + SPARE.bytes,
    verify(request, _response, body, encoding) {
      if (encoding !== 'utf-8') throw new HttpError(415, 'The body must be UTF-8');
      onBytes(request, body.length);
      checkBulk(body);
    },
  });
  return [parse, explainSize];
}
