import { type DescribeLink, loadParts } from '../feature.ts';

/** Asks each feature what was played at a link. */
export const describeLink: DescribeLink = async (address) => {
  const answers = (await loadParts('menu')).flatMap(({ describe }) => describe?.(address) ?? []);
  return (await Promise.all(answers)).find(Boolean);
};
