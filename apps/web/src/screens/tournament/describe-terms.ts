import { count } from '@sandtable/engine';
import { type CampaignView, swissRoundsIn, type TournamentView } from '@sandtable/protocol';
import { describeClock, explainOutOfTime } from '../../components/describe-clock.ts';
import { describeDelay } from '../../components/describe-delay.ts';
import { describeDuration, describeScoring } from '../../components/tournament/words.ts';

const KNOCKOUT =
  'A loser is out, and the best seed left meets the worst. A draw goes by the score, then by points destroyed, then to the better seed.';

function describeCampaign({ games, challenges, isSolo }: CampaignView): string {
  const pairing = challenges
    ? 'Crews challenge each other, and the organiser may pair rounds.'
    : 'The organiser pairs each round.';
  return `A campaign of ${count(games, 'game')} for each crew, with a Story Phase after each. ${isSolo ? 'The tactician leads the rivals.' : pairing}`;
}

function describeFormat({ format, plans, cut, campaign }: TournamentView): string {
  if (campaign) return describeCampaign(campaign);
  if (format === 'league') return 'A league: everybody plays everybody once.';
  if (format === 'knockout') return `A knockout, seeded by lot. ${KNOCKOUT}`;
  const swiss = `${count(swissRoundsIn(plans), 'round')} of Swiss: you meet somebody near you in the standings.`;
  return cut > 0 ? `${swiss} The top ${cut} go on to a knockout. ${KNOCKOUT}` : swiss;
}

function describeLists({ forceSize, reviewsLists, campaign }: TournamentView): string {
  const size = campaign
    ? 'Crews enter new, and change only by play.'
    : forceSize > 0 && `Up to ${forceSize} points.`;
  const review = reviewsLists && 'The organiser looks over each one.';
  return [size, review, 'They are hidden until the event starts, and locked from then on.']
    .filter(Boolean)
    .join(' ');
}

function describeClocks(view: TournamentView): string {
  const clock = describeClock(view);
  return clock ? `${clock}. ${explainOutOfTime(view)}` : 'None.';
}

/** The event's terms in plain words, each with its heading. */
export function describeTerms(view: TournamentView): (readonly [heading: string, text: string])[] {
  const { scoring, roundMinutes, needsCheckIn, delaySeconds } = view;
  const terms = {
    Format: describeFormat(view),
    Scoring: describeScoring(scoring),
    Lists: describeLists(view),
    Clocks: describeClocks(view),
    Deadline: roundMinutes > 0 ? `${describeDuration(roundMinutes)} for each round.` : '',
    'Check-in': needsCheckIn ? 'Only those who have checked in are paired.' : '',
    Spectators:
      delaySeconds > 0
        ? `They see each game ${describeDelay(delaySeconds)} behind.`
        : 'They see each game live.',
  };
  return Object.entries(terms).filter(([, text]) => text);
}
