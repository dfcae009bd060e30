import type { JourneyLevel } from './levels.ts';
import { journeyWords } from './words.ts';

const MAP_LINK = '#/journey';
/** What follows the map's link, in place of a level's number. */
export const ENDING = 'end';

export const linkTo = ({ number }: JourneyLevel) => `${MAP_LINK}/${number}`;

export const toMap = () => ({ label: journeyWords.map, link: MAP_LINK });

export const toEnding = () => ({ label: journeyWords.seeEnding, link: `${MAP_LINK}/${ENDING}` });
