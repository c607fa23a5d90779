#!/usr/bin/env node
import { createProgram } from './cli/program.ts';
import { Failure, messageOf } from './common/failure.ts';

// A log that cannot be written, as on a full disk, would otherwise end the process.
process.stderr.on('error', () => {});

try {
  await createProgram(new URL(import.meta.url)).parseAsync();
} catch (error) {
  console.error(error instanceof Failure ? error.message : `Sandtable ran into a fault: ${messageOf(error)}`);
  process.exitCode = 1;
}
