import { count } from '@sandtable/engine';
import { z } from 'zod';
import { entry } from '../../common/rule-paragraphs.ts';
import { defineRule } from '../../files/rule-definition.ts';

const amount = z.int().min(0).max(20).default(0);

export const storyOutcome = defineRule({
  rule: 'story-outcome',
  description: 'What the winner adds to their crew’s story',
  params: {
    capsDice: amount.describe('How many dice are rolled for Caps'),
    control: amount.describe('Control in the game’s Location'),
    experience: amount.describe('Experience Points'),
    storyActions: amount.describe('Extra Story Actions'),
  },
  rulebook({ capsDice, control, experience, storyActions }) {
    const gains = [
      capsDice > 0 && `the sum of ${count(capsDice, 'die', 'dice')} in Caps`,
      control > 0 && `${control} Control in the game’s Location`,
      experience > 0 && count(experience, 'Experience Point'),
      storyActions > 0 && count(storyActions, 'extra Story Action'),
    ];
    return entry(
      'story-outcome',
      'Story Outcomes',
      `The winner gains ${gains.filter(Boolean).join(' and ') || 'nothing'}.`,
    );
  },
});
