import { describeProblem } from '@sandtable/protocol/requests';
import type { ErrorRequestHandler } from 'express';
import type { Logger } from 'pino';
import { ZodError } from 'zod';
import { HttpError } from '../common/http-error.ts';

/** Express and its body parser throw errors with a status, but their messages are not for users. */
function explain(error: unknown): HttpError | undefined {
  if (error instanceof HttpError) return error;
  if (error instanceof ZodError) return new HttpError(400, describeProblem(error));
  const {
    status = 500,
    type,
    limit = 0,
  } = Object(error) as { status?: number; type?: string; limit?: number };
  if (type === 'entity.parse.failed') return new HttpError(400, 'The body is not a JSON object');
  if (type === 'entity.too.large')
    return new HttpError(413, `The body is too large: the limit is ${limit / 1024} KB`);
  return status < 500 ? new HttpError(status, 'The server cannot make sense of that request') : undefined;
}

export function answerErrors(logger: Logger): ErrorRequestHandler {
  return (error, _request, response, next) => {
    if (response.headersSent) return next(error);
    const known = explain(error);
    if (!known) logger.error({ err: error }, 'A request failed');
    const { status, message } = known ?? new HttpError(500, 'The server ran into a fault of its own');
    response.status(status).json({ error: message });
  };
}
