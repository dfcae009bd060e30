import { playerTheme, systemTheme } from '../../../../shell/appearance.ts';
import { pageWords } from '../../../../shell/menu/words.ts';
import type { Route } from '../../../../shell/screen.ts';
import { changeSettings, settings } from '../../../../shell/settings/settings.ts';
import { THEME_NAMES } from '../../../../shell/themes.ts';
import { Options } from '../../../../shell/ui/fields.tsx';
import { Page } from '../../../../shell/ui/page.tsx';
import { FRUITS, type FruitName } from '../../view/art/fruits.ts';
import { PATTERNS, type PatternName } from '../../view/art/patterns.ts';
import { THEME_SKINS } from '../../view/art/skins.ts';
import { lookOf } from '../../view/look.ts';
import { FRUIT_UNITS, paintOnBoard } from '../../view/vignettes.ts';
import { Picture } from '../picture.tsx';
import { Sample } from './sample.tsx';

export const route: Route = async () => ({ page: <LooksPage /> });

function LooksPage() {
  const { theme, pattern, fruit } = settings.value;
  const hasOwnArt = playerTheme.value in THEME_SKINS;
  const paper = { theme: hasOwnArt ? systemTheme.value : playerTheme.value, pattern, fruit };
  const text = pageWords.looks;
  return (
    <Page title={text.title}>
      <section class="sheet">
        <Options
          label={text.theme}
          layout="pictures"
          options={THEME_NAMES}
          isPicked={(name) => name === theme}
          onPick={(name) => changeSettings({ theme: name })}
        >
          {(name) => (
            <>
              <Sample {...paper} theme={name === 'system' ? systemTheme.value : name} />
              {text.themes[name]}
            </>
          )}
        </Options>
        {hasOwnArt && <p class="aside">{text.ownArt}</p>}
      </section>
      <section class="sheet">
        <Options
          label={text.pattern}
          layout="pictures"
          options={Object.keys(PATTERNS) as PatternName[]}
          isPicked={(name) => name === pattern}
          onPick={(name) => changeSettings({ pattern: name })}
        >
          {(name) => (
            <>
              <Sample {...paper} pattern={name} />
              {text.patterns[name]}
            </>
          )}
        </Options>
        <Options
          label={text.fruit}
          layout="pictures"
          options={Object.keys(FRUITS) as FruitName[]}
          isPicked={(name) => name === fruit}
          onPick={(name) => changeSettings({ fruit: name })}
        >
          {(name) => (
            <>
              <Picture
                {...FRUIT_UNITS}
                of={[paper.theme]}
                paint={(context) => paintOnBoard(context, lookOf(paper), FRUITS[name])}
              />
              {text.fruits[name]}
            </>
          )}
        </Options>
      </section>
    </Page>
  );
}
