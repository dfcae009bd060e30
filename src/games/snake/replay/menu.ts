import type { DescribeLink } from '../../../shell/feature.ts';
import { raceWords } from './words.ts';

export const describe: DescribeLink = async ({ name }) =>
  name === 'race' ? { kind: raceWords.title } : undefined;
