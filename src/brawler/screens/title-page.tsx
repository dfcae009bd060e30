import { useState } from 'preact/hooks';
import { transact } from '../../platform/database.ts';
import { askBefore } from '../../shell/dialog.tsx';
import { closeScreen, navigate } from '../../shell/router.ts';
import { Button, IconButton } from '../../shell/ui/button.tsx';
import { Options } from '../../shell/ui/fields.tsx';
import { Page } from '../../shell/ui/page.tsx';
import { brawlerWords as text } from '../../shell/words/brawler.ts';
import { cardWords } from '../../shell/words/cards.ts';
import { day, duration, number } from '../../shell/words/phrases.ts';
import { type Best, recordKey } from '../keeping/records.ts';
import { type Save, listSaves, saves } from '../keeping/saves.ts';
import { DIFFICULTY_NAMES, HERO_NAMES } from '../keeping/schema.ts';
import { TICK_MS } from '../rules/state.ts';
import { type Choice, linkOf, seedOf } from './link.ts';
import { Portrait } from './portrait.tsx';
import './title-page.css';

interface Props {
  first: Choice;
  saved: [link: string, save: Save][];
  bests: Map<string, Best>;
}

export function TitlePage({ first, saved, bests }: Props) {
  const [choice, setChoice] = useState(first);
  // With a seed in its link, a new campaign never takes the place of an unfinished one.
  const start = () => navigate(linkOf({ ...choice, stage: '1', seed: seedOf(choice) }));
  const practise = () => navigate(linkOf({ ...choice, stage: 'yard' }), { fresh: true });
  return (
    <Page title={text.title}>
      <section class="sheet muster">
        <p class="premise">{text.premise}</p>
        <Options
          label={text.hero}
          options={HERO_NAMES}
          isPicked={(hero) => hero === choice.hero}
          onPick={(hero) => setChoice({ ...choice, hero })}
        >
          {(hero) => (
            <>
              <Portrait kind={hero} />
              <b>{text.fighters[hero]}</b>
              <small>{text.manners[hero]}</small>
            </>
          )}
        </Options>
        <Options
          label={text.difficulty}
          options={DIFFICULTY_NAMES}
          isPicked={(difficulty) => difficulty === choice.difficulty}
          onPick={(difficulty) => setChoice({ ...choice, difficulty })}
        >
          {(difficulty) => text.difficulties[difficulty]}
        </Options>
        <Button kind="main" onClick={start}>
          {text.start}
        </Button>
        <Button icon="glaive" onClick={practise}>
          {text.practise}
        </Button>
      </section>
      <Unfinished saved={saved} />
      <Records bests={bests} />
    </Page>
  );
}

function Unfinished({ saved }: Pick<Props, 'saved'>) {
  const [listed, setListed] = useState(saved);
  async function drop(link: string): Promise<void> {
    // The game under this page may be that very campaign.
    closeScreen();
    setListed((await transact((store) => (store.delete(saves, link), listSaves(store)))) ?? listed);
  }
  return (
    <section class="sheet campaigns" hidden={listed.length === 0}>
      <h2>{text.unfinished}</h2>
      <ul class="runs">
        {listed.map(([link, { hero, difficulty, stage, checkpoint, savedAt }]) => (
          <li key={link}>
            <Portrait kind={hero} />
            <span>
              {text.stages[stage].name}
              <small>
                {[text.difficulties[difficulty], text.points(checkpoint?.score ?? 0), day(savedAt)].join(
                  ' · ',
                )}
              </small>
            </span>
            <IconButton icon="play" label={cardWords.resume} onClick={() => navigate(link)} />
            <IconButton
              icon="drop"
              label={text.drop}
              onClick={() => askBefore(text.drop, text.dropIt(text.stages[stage].name), () => drop(link))}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Records({ bests }: Pick<Props, 'bests'>) {
  return (
    <section class="sheet honours">
      <h2>{text.records}</h2>
      <table>
        <thead>
          <tr>
            <td />
            {HERO_NAMES.map((hero) => (
              <th key={hero}>{text.fighters[hero]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {DIFFICULTY_NAMES.map((difficulty) => (
            <tr key={difficulty}>
              <th scope="row">{text.difficulties[difficulty]}</th>
              {HERO_NAMES.map((hero) => {
                const best = bests.get(recordKey({ hero, difficulty }));
                return (
                  <td key={hero}>
                    {best ? number(best.score) : text.noRecord}
                    {best?.ticks !== undefined && <small>{duration(best.ticks * TICK_MS)}</small>}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
