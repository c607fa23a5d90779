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
