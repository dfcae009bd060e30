import { read } from '../../../platform/database.ts';
import { inSlices } from '../../../platform/slices.ts';
import { day } from '../../../shell/i18n/format.ts';
import { readAddress } from '../../../shell/links/address.ts';
import { navigate } from '../../../shell/router.ts';
import { IconButton } from '../../../shell/ui/button.tsx';
import { Row } from '../../../shell/ui/row.tsx';
import { Rows } from '../../../shell/ui/rows.tsx';
import { uiWords } from '../../../shell/ui/words.ts';
import { Stars } from '../play/levels/stars.tsx';
import { levelWords } from '../play/levels/words.ts';
import { SealMark } from '../puzzles/seal-mark.tsx';
import { DRAWN, type Seal, movesOf, seals } from '../puzzles/storage/seals.ts';
import { puzzleWords } from '../puzzles/words.ts';
import { type Level, starsOf } from '../setups/level.ts';
import { bests } from '../storage/records.ts';
import { type StoredRun, newestFirst, restore } from '../storage/stored-run.ts';
import { runWords } from '../storage/words.ts';
import { levelAt } from './linked-level.ts';
import { editorWords as text } from './words.ts';

/** A stored run does not say how it ended, so it is played through. */
async function resultOfRun(run: StoredRun, level: Level) {
  const game = (await inSlices(await restore(run)))?.game;
  if (!game) return undefined;
  const outcome =
    game.end === 'won' ? runWords.steps(game.steps) : levelWords.progress(game.eaten, level.setup.goal);
  return { badge: <Stars count={starsOf(level, game)} />, outcome };
}

const resultOfSeal = (seal: Seal) => ({
  badge: <SealMark isGold={seal.isGold} />,
  outcome: puzzleWords.movesOfPar(movesOf(seal), seal.par),
});

async function rowOf(run: StoredRun, seal?: Seal) {
  const level = await levelAt(readAddress(run.link));
  const result = level && (seal ? resultOfSeal(seal) : await resultOfRun(run, level));
  if (!level || !result) return [];
  return [
    <Row key={run.id} badge={result.badge} title={level.name} details={[day(run.at), result.outcome]}>
      <IconButton icon="play" label={uiWords.playAgain} onClick={() => navigate(run.link)} />
    </Row>,
  ];
}

/** The best run of each level or puzzle that the player has made or been sent. */
export async function loadSection() {
  const runs = [...(await read((store) => store.all(bests))).values()].map(({ run }) => run);
  const solved = [...(await read((store) => store.all(seals, DRAWN))).values()];
  const sealOf = new Map(solved.map((seal) => [seal.run, seal]));
  const rows = await Promise.all(
    newestFirst([...runs, ...sealOf.keys()]).map((run) => rowOf(run, sealOf.get(run))),
  );
  return (
    <section class="sheet">
      <h2>{text.levelsPlayed}</h2>
      <Rows rows={rows.flat()} none={text.nonePlayed} />
    </section>
  );
}
