import type { CampaignCrew, CampaignView, TournamentView } from '@sandtable/protocol';
import { namesIn } from '../tournament/words.ts';

export const USUAL_GAMES = 6;

/** A crew as the map shows it. */
export interface Banner extends CampaignCrew {
  readonly livery: number;
  /** The crew's name, or its player's while that is hidden. */
  readonly name: string;
  readonly player: string;
  /** Crews may share a name, and then this has the player's too. */
  readonly title: string;
}

export interface Claim {
  readonly crew: Banner;
  readonly points: number;
  readonly isHome: boolean;
}

export interface Holding {
  readonly location: string;
  /** The strongest first. */
  readonly claims: readonly Claim[];
  /** Those with most Control. Where there are several, it is contested. */
  readonly leaders: readonly Claim[];
  /** How far the first is ahead of the second. */
  readonly lead: number;
}

export type CampaignEvent = TournamentView & { readonly campaign: CampaignView };

export function isCampaign<View extends TournamentView>(view: View): view is View & CampaignEvent {
  return view.campaign !== undefined;
}

export function bannersOf(view: Pick<CampaignEvent, 'campaign' | 'entrants'>): Banner[] {
  const { crews } = view.campaign;
  const nameOf = namesIn(view);
  return crews.map((crew) => {
    const player = nameOf(crew.entrant);
    const name = crew.name ?? player;
    const isShared = crews.some((other) => other !== crew && other.name === name);
    const livery = view.entrants.findIndex(({ id }) => id === crew.entrant);
    return {
      ...crew,
      livery,
      name,
      player,
      title: isShared && name !== player ? `${player}’s ${name}` : name,
    };
  });
}

export function holdingsOf(view: Pick<CampaignEvent, 'campaign' | 'entrants'>): Holding[] {
  const banners = bannersOf(view);
  return view.campaign.locations.map((location) => {
    const claims = banners
      .map((crew) => ({
        crew,
        points: crew.control.find((held) => held.location === location)?.points ?? 0,
        isHome: crew.home === location,
      }))
      .filter(({ points }) => points > 0)
      .sort((one, other) => other.points - one.points);
    const [most = 0, next = 0] = claims.map(({ points }) => points);
    return { location, claims, leaders: claims.filter(({ points }) => points === most), lead: most - next };
  });
}

export function holderOf({ leaders }: Holding): Banner | undefined {
  return leaders.length === 1 ? leaders[0]?.crew : undefined;
}

/** "Contested", "Ahead by 2". */
export function describeGrip({ claims, lead }: Holding): string {
  if (claims.length === 0) return 'Unclaimed';
  if (claims.length === 1) return 'Unopposed';
  return lead === 0 ? 'Contested' : `Ahead by ${lead}`;
}

/** How many games are being played at a place. */
export function gamesAt({ rounds }: TournamentView, location: string): number {
  return rounds
    .flatMap(({ tables }) => tables)
    .filter(({ meeting, progress }) => meeting?.location === location && progress?.status === 'playing')
    .length;
}

/** Each crew with all its Control, the most first. */
export function byControl(view: CampaignEvent): { crew: Banner; control: number }[] {
  return bannersOf(view)
    .map((crew) => ({ crew, control: crew.control.reduce((sum, { points }) => sum + points, 0) }))
    .sort((one, other) => other.control - one.control);
}
