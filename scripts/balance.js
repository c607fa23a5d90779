// Plays the tactician against itself and against the random bot, and prints the table in docs/bots.md.
// Fails if a figure is outside its target. Name scenarios to play only those.
import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { promisify } from 'node:util';
import PQueue from 'p-queue';

const GAMES = 200;
const DUELS = ['cattle-drive', 'trapped', 'push', 'hoarder'];
const SOLOS = ['ghost-creek', 'ravens-return'];

const queue = new PQueue({ concurrency: availableParallelism() });

async function simulate(scenario, bots) {
  const args = [
    'dist/server/sandtable.js',
    'simulate',
    scenario,
    '--games',
    `${GAMES}`,
    '--bots',
    bots,
    '--json',
  ];
  const { stdout } = await queue.add(() => promisify(execFile)(process.execPath, args));
  const { wins, draws } = JSON.parse(stdout);
  console.error(`${scenario}, ${bots}: ${wins[0]} to ${wins[1]}, and ${draws} drawn`);
  return { wins, draws };
}

function percentage(share, least, most = 1) {
  const text = `${Math.round(1000 * share) / 10}%`;
  if (share >= least && share <= most) return text;
  process.exitCode = 1;
  return `${text} (missed)`;
}

async function duelRow(scenario) {
  const [even, asFirst, asSecond] = await Promise.all(
    ['tactician,tactician', 'tactician,random', 'random,tactician'].map((bots) => simulate(scenario, bots)),
  );
  return [
    scenario,
    ...even.wins,
    even.draws,
    percentage(even.wins[0] / (GAMES - even.draws), 0.35, 0.65),
    percentage(asFirst.wins[0] / GAMES, 0.9),
    percentage(asSecond.wins[1] / GAMES, 0.9),
  ];
}

async function soloRow(scenario) {
  const { wins, draws } = await simulate(scenario, 'tactician');
  return [scenario, ...wins, draws, percentage(wins[0] / GAMES, 0.3, 0.7), '', ''];
}

const named = process.argv.slice(2);
const scenarios = named.length > 0 ? named : [...DUELS, ...SOLOS];
const rows = await Promise.all(scenarios.map((id) => (SOLOS.includes(id) ? soloRow(id) : duelRow(id))));
const heading = [
  'Scenario',
  'First',
  'Second',
  'Drawn',
  'First’s share',
  'Beats random, first',
  'And second',
];
for (const row of [heading, heading.map(() => '---'), ...rows]) console.log(`| ${row.join(' | ')} |`);
