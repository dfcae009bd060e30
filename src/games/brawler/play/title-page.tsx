import { useState } from 'preact/hooks';
import { duration, number } from '../../../shell/i18n/format.ts';
import { navigate } from '../../../shell/router.ts';
import { type Unfinished, UnfinishedList } from '../../../shell/saves/unfinished-list.tsx';
import { Button } from '../../../shell/ui/button.tsx';
import { Options } from '../../../shell/ui/fields.tsx';
import { Page } from '../../../shell/ui/page.tsx';
import { fighterWords } from '../fighters/index.ts';
import { DIFFICULTY_NAMES, HERO_NAMES, TICK_MS } from '../rules/state.ts';
import { type Best, recordKey } from '../storage/records.ts';
import { brawlerWords as text } from '../words.ts';
import { GLAIVE_ICON } from './bindings.ts';
import { KINDS_WITH_TIPS } from './hud-state.ts';
import { type Choice, linkOf, seedOf } from './link.ts';
import { Foe, Portrait } from './portrait.tsx';
import './title-page.css';

interface Props {
  first: Choice;
  unfinished: Unfinished[];
  bests: Map<string, Best>;
}

export function TitlePage({ first, unfinished, bests }: Props) {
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
              <b>{fighterWords[hero].name}</b>
              <small>{fighterWords[hero].style}</small>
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
        <Button icon={GLAIVE_ICON} onClick={practise}>
          {text.practise}
        </Button>
      </section>
      <section class="sheet campaigns" hidden={unfinished.length === 0}>
        <h2>{text.unfinished}</h2>
        <UnfinishedList first={unfinished} />
      </section>
      <Foes />
      <Records bests={bests} />
    </Page>
  );
}

function Foes() {
  return (
    <section class="sheet foes">
      <h2>{text.foes}</h2>
      {KINDS_WITH_TIPS.map((kind) => (
        <Foe key={kind} kind={kind} />
      ))}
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
              <th key={hero}>{fighterWords[hero].name}</th>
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
