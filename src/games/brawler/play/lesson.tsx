import { Button } from '../../../shell/ui/button.tsx';
import { brawlerWords } from '../words.ts';
import type { BrawlSession } from './brawl-session.ts';
import './lesson.css';
import { How } from './move-lists.tsx';

const text = brawlerWords.yard;

/** The yard's next move and how to do it, over a mark for each move of the lesson. */
export function LessonStrip({ screen }: { screen: BrawlSession }) {
  const { moves, done } = screen.hud.lesson.value!;
  const next = screen.hud.prompt.value;
  const [latest, { names }] = [done.at(-1), brawlerWords.moves];
  return (
    <section class="lesson" data-keep-clear data-gives-way>
      <p>
        <b>{next ? names[next] : text.allDone}</b>{' '}
        {next && <How move={next} seat={0} device={screen.controls.players[0]!.device.value} />}
      </p>
      {next ? (
        <footer>
          <span role="img" aria-label={text.progress(done.length, moves.length)}>
            {moves.map((move) => (
              <i key={move} class="pip" data-done={done.includes(move)} />
            ))}
          </span>
          {/* A new key restarts the animation. */}
          {latest && <em key={latest}>✓ {names[latest]}</em>}
        </footer>
      ) : (
        <Button kind="dark" onClick={() => screen.leaveYard()}>
          {text.leave}
        </Button>
      )}
    </section>
  );
}
