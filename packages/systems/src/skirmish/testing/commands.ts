import type { Command } from '@sandtable/engine';
import { pointAt, type Spot } from './measures.ts';

function drag(offer: string, route: Spot[]): Command {
  return { offer, route: route.map(pointAt) };
}

export const move = (model: string, ...route: Spot[]) => drag(`get-moving:${model}`, route);
export const follow = (model: string, ...route: Spot[]) => drag(`movement-orders:${model}`, route);
export const backOff = (model: string, ...route: Spot[]) => drag(`back-off:${model}`, route);
export const cheeseIt = (model: string, ...route: Spot[]) => drag(`cheese-it:${model}`, route);
export const scout = (model: string, ...route: Spot[]) => drag(`scout-ahead:${model}`, route);
export const lasso = (herd: string, ...route: Spot[]) => drag(`lasso:${herd}`, route);

export function carry(model: string, supplies: string, ...route: Spot[]): Command {
  return drag(`get-moving:${model}:${supplies}`, route);
}

export function fire(model: string, target: string, ...options: string[]): Command {
  return { offer: `open-fire:${model}:gun`, target, options };
}

export function retarget(target: string, ...options: string[]): Command {
  return { offer: 'retarget', target, options };
}

export function lob(model: string, at: Spot): Command {
  return { offer: `open-fire:${model}:bomb`, point: pointAt(at) };
}

export function strike(model: string, target: string, ...options: string[]): Command {
  return { offer: `brawl:${model}:blade`, target, options };
}

export const punch = (model: string, target: string): Command => ({ offer: `brawl:${model}:Fists`, target });
export const rummage = (model: string, target = 'search-1'): Command => ({
  offer: `rummage:${model}`,
  target,
});
export const patchUp = (model: string): Command => ({ offer: `patch-up:${model}` });
export const deploy = (model: string, at: Spot): Command => ({
  offer: `deploy:${model}`,
  point: pointAt(at),
});
export const place = (at: Spot): Command => ({ offer: 'place', point: pointAt(at) });

/** A Ploy or Chem that names a model. */
export const give = (offer: string, target: string): Command => ({ offer, target });
