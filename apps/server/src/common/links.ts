import type { GameLinks, StationView, TournamentLinks } from '@sandtable/protocol';

/** The base URLs of links. Both are absolute, and end in a slash. */
export interface Site {
  /** For the person who asked. */
  readonly own: string;
  /** For links that they will send to others. */
  readonly shared: string;
}

// Secrets go in the fragment, which browsers send to no server and put in no referrer.

export function seatLink(site: Site, id: string, secret: string): string {
  return `${site.own}play/${id}#${secret}`;
}

export function invitationLink(site: Site, id: string, secret: string): string {
  return `${site.shared}join/${id}#${secret}`;
}

export function deviceLink(site: Site, secret: string): string {
  return `${site.shared}link#${secret}`;
}

export function recoveryLink(site: Site, secret: string): string {
  return `${site.shared}recover#${secret}`;
}

export function gameLinks(
  site: Site,
  id: string,
  secrets: { host: string; seat?: string; invitation?: string },
): GameLinks {
  return {
    seat: secrets.seat && seatLink(site, id, secrets.seat),
    invite: secrets.invitation && invitationLink(site, id, secrets.invitation),
    host: secrets.seat ? undefined : `${site.own}watch/${id}#${secrets.host}`,
    watch: `${site.shared}watch/${id}`,
    overlay: `${site.own}overlay/${id}`,
  };
}

/** Without the secret, the organiser's link works only for the event's maker. */
export function tournamentLinks(site: Site, id: string, secret: string | undefined): TournamentLinks {
  return {
    organiser: `${site.own}organise/${id}${secret ? `#${secret}` : ''}`,
    page: `${site.shared}event/${id}`,
    overlay: `${site.own}air/${id}`,
  };
}

export function stationLinks(site: Site, id: string, deskSecret: string): StationView['links'] {
  return { overlay: `${site.own}air/${id}`, desk: `${site.shared}desk/${id}#${deskSecret}` };
}
