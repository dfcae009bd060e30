import { read } from '../../../platform/database.ts';
import { Icon } from '../../../shell/ui/icon.tsx';
import { Row } from '../../../shell/ui/row.tsx';
import '../play/levels/stars.css';
import { CHAPTERS, levelsOf } from './levels.ts';
import { describeStars } from './progress.ts';
import { readEarned } from './storage.ts';
import { journeyWords } from './words.ts';

const text = journeyWords;

export async function loadSection() {
  const earned = await read(readEarned);
  return (
    <section class="sheet">
      <h2>{text.title}</h2>
      <ul class="rows runs stars">
        {CHAPTERS.map((chapter) => {
          const levels = levelsOf(chapter);
          const won = levels.filter(({ id }) => earned.has(id)).length;
          return (
            <Row
              key={chapter}
              badge={
                <span class={won === levels.length ? 'earned' : ''}>
                  <Icon name="star" />
                </span>
              }
              title={text.chapters[chapter]}
              details={[text.won(won, levels.length), describeStars(levels, earned)]}
            />
          );
        })}
      </ul>
    </section>
  );
}
