import { format } from 'node:util';
import { type Logger, levels, pino } from 'pino';
import { metrics } from './metrics.ts';

/** JSON lines on standard error. */
export function loggerAt(level: string): Logger {
  return pino(
    {
      level,
      hooks: {
        logMethod(args, method, severity) {
          if (severity === levels.values.error) metrics.faults.inc();
          method.apply(this, args);
        },
      },
    },
    process.stderr,
  );
}

/** For a library that prints as the console does. Its errors are mostly clients' bad frames, and no fault of ours. */
export function warningPrinter(logger: Logger): (...parts: unknown[]) => void {
  return (...parts) => logger.warn(format(...parts));
}

/** Colyseus's encoder and decoder take no logger, and their plain text would break a log of JSON lines. */
export function captureConsole(logger: Logger): void {
  console.warn = warningPrinter(logger);
  console.error = console.warn;
}
