import type { DescribeLink } from '../../../shell/feature.ts';
import { snakeWords } from '../words.ts';
import { raceWords } from './words.ts';

export const describe: DescribeLink = async ({ name }) => {
  if (name === 'practice') return { kind: snakeWords.practice };
  return name === 'race' ? { kind: raceWords.title } : undefined;
};
