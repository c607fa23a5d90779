#!/usr/bin/env node
import { Command } from 'commander';
import { description, version } from '../../../package.json';
import { addBackup } from './cli/backup.ts';
import { addCheck } from './cli/check.ts';
import { addGames } from './cli/games.ts';
import { addServe } from './cli/serve.ts';
import { addSimulate } from './cli/simulate.ts';
import { addVerify } from './cli/verify.ts';
import { Failure, messageOf } from './failure.ts';

// A log that cannot be written, as on a full disk, would otherwise end the process.
process.stderr.on('error', () => {});

const program = new Command('sandtable').description(description).version(version);
addServe(program, new URL(import.meta.url));
addSimulate(program);
addCheck(program);
addVerify(program);
addGames(program);
addBackup(program);

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Failure ? error.message : `Sandtable ran into a fault: ${messageOf(error)}`);
  process.exitCode = 1;
}
