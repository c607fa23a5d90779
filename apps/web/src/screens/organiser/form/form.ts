import { DEFAULT_TERMS, type OrganiserView, type Terms, type TermsRequest } from '@sandtable/protocol';
import { FORMATS, type Format, type Scoring, TIE_BREAKS } from '@sandtable/tournament';
import { USUAL_GAMES } from '../../../components/campaign/holdings.ts';
import { flag, listOf, number, objectOf, oneOf, type Parser, text } from '../../../storage/parsers.ts';
import type { Catalogue } from './catalogue.ts';
import { keptRounds, onShelf, type RoundChoice, requestOf } from './rounds.ts';

/** All that the organiser chooses. */
export interface Form extends Terms {
  readonly rounds: readonly RoundChoice[];
  /** A campaign has these in place of `rounds`. */
  readonly games: number;
  readonly challenges: boolean;
  /** A data URL, or the address of the one that the event has. */
  readonly logo: string | null;
}

/** What has been changed is kept apart from the rest, which can then follow another device. */
export type Changes = Partial<Form>;

export interface FieldsProps {
  readonly form: Form;
  /** How many rounds have been published. */
  readonly played: number;
  /** The event exists, so it can no longer become a campaign, or stop being one. */
  readonly isMade?: boolean;
  onChange(changes: Changes): void;
}

const USUAL_ROUNDS = 3;

export function defaultForm({ shelves: [shelf] }: Catalogue): Form {
  const rounds = shelf ? onShelf(Array(USUAL_ROUNDS).fill({ isHidden: false }), shelf) : [];
  return { ...DEFAULT_TERMS, logo: null, rounds, games: USUAL_GAMES, challenges: true };
}

export function formOf(view: OrganiserView): Form {
  const { games = USUAL_GAMES, challenges = true } = view.campaign ?? {};
  return { ...view, rounds: keptRounds(view), games, challenges };
}

/** The terms as the server takes them. */
export async function termsOf(
  { rounds, games, challenges, ...terms }: Changes,
  format: Format,
): Promise<TermsRequest> {
  if (format === 'campaign')
    return { ...terms, rounds: games, challenges, cut: undefined, forceSize: undefined };
  return { ...terms, scenarios: rounds && (await requestOf(rounds)) };
}

const SCORING = objectOf<Scoring>(
  { win: number, draw: number, loss: number, addsScore: flag, tieBreaks: listOf(oneOf(...TIE_BREAKS)) },
  ['win', 'draw', 'loss', 'addsScore', 'tieBreaks'],
);

/** It checks what the form could not be drawn without. The server checks the rest. */
export const CHANGES: Parser<Changes> = objectOf<Changes>({
  name: text,
  description: text,
  logo: (value) => (value === null ? null : text(value)),
  format: oneOf(...FORMATS),
  rounds: listOf(objectOf<RoundChoice>({ system: text, isHidden: flag }, ['system', 'isHidden'])),
  scoring: SCORING,
});
