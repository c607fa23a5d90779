import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { Counter, collectDefaultMetrics, Gauge, Histogram, register } from 'prom-client';
import { Failure, messageOf } from '../common/failure.ts';

/** No label holds anything that a user wrote, nor a game's id. */
export const metrics = {
  gamesCreated: new Counter({
    name: 'sandtable_games_created_total',
    help: 'Games created by a request or for an event’s table, without rematches',
  }),
  connections: new Gauge({
    name: 'sandtable_connections',
    help: 'Open connections of players and viewers',
    labelNames: ['kind'],
  }),
  asks: new Histogram({
    name: 'sandtable_ask_seconds',
    help: 'From a player’s request to its answer, storing included',
    labelNames: ['type', 'outcome'],
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1],
  }),
  thoughts: new Histogram({
    name: 'sandtable_thought_seconds',
    help: 'From asking a bot to its answer, waiting for a thread included',
  }),
  limited: new Counter({
    name: 'sandtable_limited_total',
    help: 'Refusals for passing a limit',
    labelNames: ['limit'],
  }),
  faults: new Counter({ name: 'sandtable_faults_total', help: 'Errors that were logged' }),
};

/** Metrics have a port of their own, so that no proxy in front of the game can make them public by accident. */
export async function serveMetrics(port: number, host: string): Promise<Server> {
  collectDefaultMetrics();
  const server = createServer(async ({ url }, response) => {
    if (url !== '/metrics') response.writeHead(404).end();
    else response.setHeader('Content-Type', register.contentType).end(await register.metrics());
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new Failure(`Cannot serve metrics on ${host}, port ${port} (${messageOf(error)}).`);
  }
  return server.unref();
}
