/** A run that was left unfinished goes on by the board and the thresholds that it began with. */
import { type Setup, setupKey } from '../rules/setup.ts';
import type { JourneyLevel } from './levels.ts';

/** The steps for three stars and for two that levels 1 to 30 first had. A save holds only its setup. */
// oxfmt-ignore
const FIRST_STAR_STEPS: readonly (readonly [number, number])[] = [
  [50, 75], [55, 85], [75, 115], [75, 110], [80, 125], [90, 140],
  [95, 150], [120, 190], [115, 180], [135, 210], [130, 195], [140, 210],
  [145, 220], [175, 275], [160, 245], [180, 290], [190, 300], [185, 280],
  [215, 335], [220, 345], [225, 360], [215, 330], [245, 385], [265, 420],
  [260, 400], [270, 430], [295, 465], [260, 400], [270, 415], [280, 430],
];

export const isSameDrawing = (a: Setup, b: Setup) => a.seed === b.seed && setupKey(a) === setupKey(b);

/** The level as a saved run knows it, if it has been redrawn since. */
export function drawingOf(entry: JourneyLevel, saved: Setup): JourneyLevel | undefined {
  const { level, number } = entry;
  if (isSameDrawing(level.setup, saved)) return undefined;
  const starSteps = FIRST_STAR_STEPS[number - 1] ?? level.starSteps;
  return { ...entry, level: { ...level, setup: saved, starSteps } };
}
