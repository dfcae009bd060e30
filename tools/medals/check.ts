/** `node tools/medals/check.ts` has the good player play real days, and compares it with their medals. */
import { dailyChoice, dailySetup, dailyTargets } from '../../src/games/snake/daily/setup.ts';
import { MEDALS, meanScoreOf } from '../../src/games/snake/medals/medals.ts';
import { MODIFIER_NAMES, loadModifiers } from '../../src/games/snake/rules/modifiers.ts';
import { addDays } from '../../src/platform/dates.ts';
import { scoreOfGoodPlayer } from './good-player.ts';

/** After the days that the toll for mixing was fitted to. */
const FIRST_DAY = '2027-02-24';
const DAYS = 51;
const ATTEMPTS = 12;

await loadModifiers(MODIFIER_NAMES);
const days = Array.from({ length: DAYS }, (_, day) => {
  const date = addDays(FIRST_DAY, day);
  const choice = dailyChoice(date);
  const scores = Array.from({ length: ATTEMPTS }, (__, attempt) =>
    scoreOfGoodPlayer(dailySetup(date), attempt),
  );
  const ratio = scores.reduce((sum, score) => sum + score) / ATTEMPTS / meanScoreOf(choice);
  console.log(date, [...choice.mods, choice.maze ?? []].flat().join(), ratio.toFixed(2), scores.join());
  return { scores, ratio, targets: dailyTargets(date) };
});

const ratios = days.map(({ ratio }) => ratio).toSorted((a, b) => a - b);
const ratioAt = (share: number) => ratios[Math.round(share * (DAYS - 1))]!.toFixed(2);
console.log(
  `mean score over the expected: median ${ratioAt(0.5)}; ${ratioAt(0.1)} to ${ratioAt(0.9)} on four days in five`,
);
for (const medal of MEDALS) {
  const earned = days.map(({ scores, targets }) => scores.filter((score) => score >= targets[medal]).length);
  const share = earned.reduce((sum, runs) => sum + runs) / (DAYS * ATTEMPTS);
  console.log(
    `${medal}: ${Math.round(100 * share)}% of runs, and on ${earned.filter(Boolean).length} of ${DAYS} days`,
  );
}
