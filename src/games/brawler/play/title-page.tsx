import { navigate } from '../../../shell/router.ts';
import { type Unfinished, UnfinishedList } from '../../../shell/saves/unfinished-list.tsx';
import { Button } from '../../../shell/ui/button.tsx';
import { SettingOptions } from '../../../shell/ui/fields.tsx';
import { Page } from '../../../shell/ui/page.tsx';
import { fighterWords } from '../fighters/index.ts';
import { Honours } from '../honours.tsx';
import {
  DIFFICULTY_NAMES,
  HERO_NAMES,
  type HeroKind,
  type Partner,
  type StageName,
  otherHero,
} from '../rules/state.ts';
import { COMPANIES, brawlerSettings, partnerIn } from '../settings.ts';
import { nextStage } from '../stages/begin.ts';
import type { Best } from '../storage/records.ts';
import { brawlerWords as text } from '../words.ts';
import { GLAIVE_ICON, TOUCH_BUTTONS } from './bindings.ts';
import { BOON_ICONS } from './boon-icons.ts';
import { KINDS_WITH_TIPS } from './hud-state.ts';
import { type Choice, linkOf, seedOf } from './link.ts';
import { Keyed, capsOf } from './move-lists.tsx';
import { Foe, Portrait } from './portrait.tsx';
import './title-page.css';

interface Props {
  linked: Choice;
  unfinished: Unfinished[];
  bests: Map<string, Best>;
}

function AboutPartner({ partner, hero }: { partner: Partner; hero: HeroKind }) {
  const { name } = fighterWords[otherHero(hero)];
  const caps = capsOf(1, 'keys');
  const buttons = TOUCH_BUTTONS.map(([button]) => caps[button]).join('');
  return (
    <p class="aside">
      <Keyed text={text.aboutPartner[partner](name, text.moves.byKeys.move(caps), buttons)} />
    </p>
  );
}

/** The later stages that can be begun at once, to better a grade. A best time means that all were cleared. */
const stagesReached = (bests: Map<string, Best>) =>
  (['1', '2'] as const)
    .filter((stage) => [...bests.values()].some(({ grades, ticks }) => grades?.[stage] ?? ticks))
    .map((stage) => nextStage(stage)!);

export function TitlePage({ linked, unfinished, bests }: Props) {
  const { hero: pickedHero, difficulty: pickedDifficulty, partner: pickedCompany } = brawlerSettings;
  const partner = partnerIn(pickedCompany.value);
  const choice = { ...linked, hero: pickedHero.value, difficulty: pickedDifficulty.value, partner };
  // With a seed in its link, a new game never takes the place of an unfinished one.
  const start = (stage: StageName) => navigate(linkOf({ ...choice, stage, seed: seedOf(choice) }));
  const practise = () => navigate(linkOf({ ...choice, stage: 'yard' }), { fresh: true });
  return (
    <Page
      title={text.title}
      footer={
        <Button kind="main" onClick={() => start('1')}>
          {text.start}
        </Button>
      }
    >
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
        <div class="explained">
          <SettingOptions label={text.partner} options={COMPANIES} setting={pickedCompany}>
            {(company) => text.partners[company]}
          </SettingOptions>
          {partner && <AboutPartner partner={partner} hero={choice.hero} />}
        </div>
        <div class="button-row">
          <Button icon={GLAIVE_ICON} onClick={practise}>
            {text.practise}
          </Button>
          <Button icon={BOON_ICONS.lastStand} onClick={() => start('survival')}>
            {text.stages.survival.name}
          </Button>
          {stagesReached(bests).map((stage) => (
            <Button key={stage} onClick={() => start(stage)}>
              {text.stages[stage].name}
            </Button>
          ))}
        </div>
      </section>
      <section class="sheet campaigns" hidden={unfinished.length === 0}>
        <h2>{text.unfinished}</h2>
        <UnfinishedList first={unfinished} />
      </section>
      <Foes />
      <Honours title={text.records} bests={bests} picked={pickedCompany.value} />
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
