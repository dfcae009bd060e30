import { navigate } from '../../../shell/router.ts';
import { type Unfinished, UnfinishedList } from '../../../shell/saves/unfinished-list.tsx';
import { Button } from '../../../shell/ui/button.tsx';
import { SettingOptions } from '../../../shell/ui/fields.tsx';
import { Page } from '../../../shell/ui/page.tsx';
import { fighterWords } from '../fighters/index.ts';
import { Honours } from '../honours.tsx';
import { DIFFICULTY_NAMES, HERO_NAMES } from '../rules/state.ts';
import { brawlerSettings } from '../settings.ts';
import type { Best } from '../storage/records.ts';
import { brawlerWords as text } from '../words.ts';
import { GLAIVE_ICON } from './bindings.ts';
import { KINDS_WITH_TIPS } from './hud-state.ts';
import { type Choice, linkOf, seedOf } from './link.ts';
import { Foe, Portrait } from './portrait.tsx';
import './title-page.css';

interface Props {
  linked: Choice;
  unfinished: Unfinished[];
  bests: Map<string, Best>;
}

export function TitlePage({ linked, unfinished, bests }: Props) {
  const { hero: pickedHero, difficulty: pickedDifficulty } = brawlerSettings;
  const choice = { ...linked, hero: pickedHero.value, difficulty: pickedDifficulty.value };
  // With a seed in its link, a new campaign never takes the place of an unfinished one.
  const start = () => navigate(linkOf({ ...choice, stage: '1', seed: seedOf(choice) }));
  const practise = () => navigate(linkOf({ ...choice, stage: 'yard' }), { fresh: true });
  return (
    <Page title={text.title}>
      <section class="sheet muster">
        <p class="premise">{text.premise}</p>
        <SettingOptions label={text.hero} options={HERO_NAMES} setting={pickedHero}>
          {(hero) => (
            <>
              <Portrait kind={hero} />
              <b>{fighterWords[hero].name}</b>
              <small>{fighterWords[hero].style}</small>
            </>
          )}
        </SettingOptions>
        <SettingOptions label={text.difficulty} options={DIFFICULTY_NAMES} setting={pickedDifficulty}>
          {(difficulty) => text.difficulties[difficulty]}
        </SettingOptions>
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
      <Honours title={text.records} bests={bests} />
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
