import { read } from '../../../platform/database.ts';
import { isDate } from '../../../platform/dates.ts';
import { Figures } from '../../../shell/ui/figures.tsx';
import { Row } from '../../../shell/ui/row.tsx';
import { longestStreak } from '../storage/streak.ts';
import { PACK_WORDS, packSeals, sealsIn } from './packs/pack-puzzle.ts';
import { PACK_NAMES, puzzlesOf } from './packs/packs.ts';
import { SealMark } from './seal-mark.tsx';
import { goldsAmong, seals } from './storage/seals.ts';
import { puzzleWords as text } from './words.ts';

export async function loadSection() {
  const all = await read((store) => store.all(seals));
  const begun = PACK_NAMES.filter((pack) => sealsIn(pack, all).length > 0);
  return (
    <section class="sheet">
      <h2>{text.title}</h2>
      <Figures
        leading={0}
        of={{
          [text.records.seals]: packSeals(all).length,
          [text.records.dailies]: [...all.keys()].filter(isDate).length,
          [text.records.longest]: longestStreak(all),
        }}
      />
      <ul class="rows runs">
        {begun.map((pack) => {
          const held = sealsIn(pack, all);
          const size = puzzlesOf(pack).length;
          return (
            <Row
              key={pack}
              badge={<SealMark isGold={goldsAmong(held) === size} />}
              title={PACK_WORDS[pack].title}
              details={[text.list.seals(held.length, size), text.list.gold(goldsAmong(held))]}
            />
          );
        })}
      </ul>
    </section>
  );
}
