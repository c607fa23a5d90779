#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { description, version } from '../../../package.json';
import { addServe } from './cli/serve.ts';
import { addSimulate } from './cli/simulate.ts';
import { addVerify } from './cli/verify.ts';
import { Failure, messageOf } from './failure.ts';

const program = new Command('sandtable').description(description).version(version);
// In the bundle, this file is in dist/server and the client in dist/web.
addServe(program, fileURLToPath(new URL('../web', import.meta.url)));
addSimulate(program);
addVerify(program);

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Failure ? error.message : `Sandtable ran into a fault: ${messageOf(error)}`);
  process.exitCode = 1;
}
