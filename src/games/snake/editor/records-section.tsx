import { read } from '../../../platform/database.ts';
import { inSlices } from '../../../platform/slices.ts';
import { day } from '../../../shell/i18n/format.ts';
import { readAddress } from '../../../shell/links/address.ts';
import { navigate } from '../../../shell/router.ts';
import { IconButton } from '../../../shell/ui/button.tsx';
import { Row } from '../../../shell/ui/row.tsx';
import { Rows } from '../../../shell/ui/rows.tsx';
import { uiWords } from '../../../shell/ui/words.ts';
import { Stars } from '../play/levels/level-match.tsx';
import { levelWords } from '../play/levels/words.ts';
import { starsOf } from '../setups/level.ts';
import { bests } from '../storage/records.ts';
import { type StoredRun, newestFirst, restore } from '../storage/stored-run.ts';
import { runWords } from '../storage/words.ts';
import { levelAt } from './linked-level.ts';
import { editorWords as text } from './words.ts';

/** A stored run does not say how it ended, so it is played through. */
async function rowOf(run: StoredRun) {
  const level = await levelAt(readAddress(run.link));
  const game = level && (await inSlices(await restore(run)))?.game;
  if (!level || !game) return [];
  const outcome =
    game.end === 'won' ? runWords.steps(game.steps) : levelWords.progress(game.eaten, level.setup.goal);
  return [
    <Row
      key={run.id}
      badge={<Stars count={starsOf(level, game)} />}
      title={level.name}
      details={[day(run.at), outcome]}
    >
      <IconButton icon="play" label={uiWords.playAgain} onClick={() => navigate(run.link)} />
    </Row>,
  ];
}

/** The best run of each level that the player has made or been sent. */
export async function loadSection() {
  const runs = [...(await read((store) => store.all(bests))).values()].map(({ run }) => run);
  const rows = await Promise.all(newestFirst(runs).map(rowOf));
  return (
    <section class="sheet">
      <h2>{text.levelsPlayed}</h2>
      <Rows rows={rows.flat()} none={text.nonePlayed} />
    </section>
  );
}
