import { count } from '@sandtable/engine';
import { swissRoundsIn, TOURNAMENT_LIMITS } from '@sandtable/protocol';
import { Plus } from 'lucide';
import type { VNode } from 'preact';
import { Failure } from '../../../components/Failure.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Choice } from '../../../ui/Choice.tsx';
import { type Catalogue, type Shelf, shelvesUsed } from './catalogue.ts';
import { Section } from './fields.tsx';
import type { FieldsProps, Form } from './form.ts';
import { RoundCard } from './RoundCard.tsx';
import { onShelf, type RoundChoice, withAnotherRound } from './rounds.ts';

function describeShelf({ scenarios }: Shelf): string {
  return scenarios[0]?.hasBots ? count(scenarios.length, 'scenario') : 'Any game, by hand';
}

function explainLength({ format, cut, rounds }: Form): string {
  const length = swissRoundsIn(rounds);
  if (format !== 'swiss')
    return 'It lasts as long as its numbers need, and goes through these again if it runs out.';
  const enough =
    length <= 8 ? `Swiss finds one winner among ${2 ** length} entrants in ${count(length, 'round')}.` : '';
  return cut > 0
    ? `${enough} With too few entrants the cut is smaller, and its last rounds are left out.`
    : enough;
}

export function RoundFields({
  form,
  played,
  catalogue,
  onChange,
}: FieldsProps & { catalogue: Catalogue }): VNode {
  const { rounds } = form;
  const [shelf, ...otherShelves] = shelvesUsed(catalogue, rounds);
  const setRounds = (next: readonly RoundChoice[]): void => onChange({ rounds: next });
  function chooseShelf(id: string): void {
    const chosen = catalogue.shelves.find((each) => each.id === id);
    if (chosen) setRounds(onShelf(rounds, chosen));
  }
  return (
    <Section title="Rounds">
      {played === 0 && (
        <Choice
          legend="Game"
          options={catalogue.shelves}
          chosen={shelf && otherShelves.length === 0 ? shelf.id : ''}
          onChoose={chooseShelf}
          detail={(each) => <small>{describeShelf(each)}</small>}
        />
      )}
      <ol class="organiser-rounds">
        {rounds.map((round, index) => (
          <RoundCard
            key={index}
            number={index + 1}
            round={round}
            catalogue={catalogue}
            isPlayed={index < played}
            onChange={(changed) => setRounds(rounds.map((each) => (each === round ? changed : each)))}
            onRemove={
              swissRoundsIn(rounds) > 1 && !round.isInCut
                ? () => setRounds(rounds.filter((each) => each !== round))
                : undefined
            }
          />
        ))}
        {rounds.length < TOURNAMENT_LIMITS.rounds && !rounds[played - 1]?.isInCut && (
          <li key="add" class="organiser-round-add">
            <Button
              look="quiet"
              icon={Plus}
              label={form.cut > 0 ? 'Add a round of Swiss' : 'Add a round'}
              onClick={() => setRounds(withAnotherRound(rounds, catalogue.shelves))}
            />
          </li>
        )}
      </ol>
      <p class="small-print">
        {explainLength(form)} {otherShelves.length > 0 && 'Each entrant hands in a list for each game.'}
      </p>
      <Failure error={catalogue.error} />
    </Section>
  );
}
