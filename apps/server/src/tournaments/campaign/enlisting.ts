// A crew enters a campaign new, as a copy that belongs to the event.
import type { Force } from '@sandtable/engine';
import { bring, type Choice, lookUp, pick } from '@sandtable/match';
import { CAMPAIGN_LIMITS } from '@sandtable/protocol';
import { checkBulk, type FileData } from '@sandtable/systems/files';
import { parse } from 'yaml';
import { HttpError } from '../../common/http-error.ts';
import type { CrewVersion } from '../../storage/campaigns.ts';
import { fileOf, type TournamentFile } from '../../storage/tournament-files.ts';
import { digestOf } from './crews.ts';
import type { CampaignRules } from './rules.ts';

export interface Enlisted {
  /** As it would play its first game, with its pictures. */
  readonly force: Force;
  readonly version: CrewVersion;
  readonly file: TournamentFile;
}

function accepted<Item>(found: { item: Item; refusal?: undefined } | { refusal: { text: string } }): Item {
  if (found.refusal) throw new HttpError(400, found.refusal.text);
  return found.item;
}

function fileFor({ system }: CampaignRules, choice: Choice): FileData {
  if (typeof choice === 'string') {
    const shipped = accepted(lookUp('force', system.forces, choice));
    return parse(system.formats.force.texts[system.forces.indexOf(shipped)] ?? '');
  }
  accepted(
    bring('force', () => {
      checkBulk(choice);
      return system.readForce(choice);
    }),
  );
  return choice as FileData;
}

export function enlist(campaign: CampaignRules, choice: Choice): Enlisted {
  const { system, rules } = campaign;
  const entered = rules.enlist(fileFor(campaign, choice));
  if (entered.refusal) throw new HttpError(400, `That crew cannot enter. ${entered.refusal.text}`);
  const force = accepted(bring('force', () => system.readForce(entered.force)));
  const { pictures: _pictures, ...crew } = entered.force;
  const file = fileOf(crew);
  if (Buffer.byteLength(file.contents) > CAMPAIGN_LIMITS.crewBytes)
    throw new HttpError(
      400,
      `That crew cannot enter. Apart from its pictures, it may be at most ${CAMPAIGN_LIMITS.crewBytes / 1024} KB`,
    );
  return { force, file, version: { file: file.id, digest: digestOf(rules, crew), airsAt: 0 } };
}

/** One of the ready-made crews that the campaign has fewest of. A number is added to a name that is `taken`. */
export function enlistBot(campaign: CampaignRules, taken: readonly string[]): Enlisted {
  for (let number = 1; ; number += 1) {
    const nameOf = ({ name }: Force): string => (number > 1 ? `${name} ${number}` : name);
    const free = campaign.system.forces.filter((force) => !taken.includes(nameOf(force)));
    if (free.length === 0) continue;
    const chosen = pick(free, Math.random);
    return enlist(campaign, { ...fileFor(campaign, chosen.id), name: nameOf(chosen) });
  }
}
