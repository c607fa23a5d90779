import type { MatchView, SeatView, Terms } from '@sandtable/protocol';
import escapeHtml from 'escape-html';

/** What a chat app shows for a link. */
export interface Preview {
  readonly title: string;
  readonly description: string;
}

/** The links to a game that people pass on. */
export const SHARED_PAGES = ['join', 'watch', 'replay'] as const;
export type SharedPage = (typeof SHARED_PAGES)[number];

export const SITE_PREVIEW: Preview = {
  title: 'Sandtable',
  description: 'Play miniature wargames in the browser, on a shared table that measures, rolls and referees.',
};

const PICTURE = { path: 'preview.jpg', width: 1200, height: 630, alt: 'A game in play on the table' };

function nameOf({ name, forceName, occupant }: SeatView): string {
  return (occupant === 'human' && name) || forceName;
}

/** Chats keep a preview for days, so it has no score, which would go stale and spoil a replay. */
export function gamePreview(page: SharedPage, match: MatchView | undefined): Preview {
  const game = match?.scenario.name || 'a game';
  if (page === 'join') {
    const host = match?.seats[match.host ?? 0].name;
    return {
      title: host ? `${host} invites you to play ${game}` : `You are invited to play ${game}`,
      description:
        'A miniature wargame in your browser. Pick a force and press Join: no account, nothing to install.',
    };
  }
  const sides = match && match.status !== 'waiting' ? `: ${match.seats.map(nameOf).join(' vs ')}` : '';
  return page === 'watch'
    ? {
        title: `Watch ${game}${sides}`,
        description: 'Follow a miniature wargame in your browser, move by move.',
      }
    : {
        title: `Replay of ${game}${sides}`,
        description: 'Every move and every die, from the first to the last.',
      };
}

/** It has no standings either, for the same reason. */
export function eventPreview({ name, description }: Terms): Preview {
  const [firstLine] = description.split('\n');
  return {
    title: name,
    description:
      firstLine || 'A miniature wargames event in your browser. Sign up, or follow its tables and standings.',
  };
}

/**
 * `site` is absolute, and ends in a slash. There is no `og:url`: some chats lead there in place of the link, which would
 * lose an invitation's secret or a replay's moment.
 */
export function previewTags({ title, description }: Preview, site: string): string {
  const properties = {
    type: 'website',
    site_name: SITE_PREVIEW.title,
    title,
    description,
    image: site + PICTURE.path,
    'image:width': PICTURE.width,
    'image:height': PICTURE.height,
    'image:alt': PICTURE.alt,
  };
  return [
    `<meta name="description" content="${escapeHtml(description)}">`,
    '<meta name="twitter:card" content="summary_large_image">',
    ...Object.entries(properties).map(
      ([name, content]) => `<meta property="og:${name}" content="${escapeHtml(String(content))}">`,
    ),
  ].join('');
}
