import { playerTheme, systemTheme, themeSetting } from '../../../../shell/appearance.ts';
import type { Route } from '../../../../shell/screen.ts';
import { THEME_NAMES } from '../../../../shell/themes.ts';
import { SettingOptions } from '../../../../shell/ui/fields.tsx';
import { Page } from '../../../../shell/ui/page.tsx';
import { chosenArt, snakeSettings } from '../../settings.ts';
import { FRUITS, type FruitName } from '../../view/art/fruits.ts';
import { PATTERNS, type PatternName } from '../../view/art/patterns.ts';
import { lookOf, skinOf } from '../../view/look.ts';
import { FRUIT_UNITS, paintOnBoard } from '../../view/thumbnails.ts';
import { Picture } from '../picture.tsx';
import { Sample } from './sample.tsx';
import { lookWords } from './words.ts';

export const route: Route = async () => ({ page: <LooksPage /> });

function LooksPage() {
  const { pattern, fruit } = chosenArt();
  const hasOwnArt = skinOf(playerTheme.value) !== undefined;
  const paper = { theme: hasOwnArt ? systemTheme.value : playerTheme.value, pattern, fruit };
  const text = lookWords;
  return (
    <Page title={text.title}>
      <section class="sheet">
        <SettingOptions
          label={text.theme}
          layout="pictures"
          options={['system', ...THEME_NAMES]}
          setting={themeSetting}
        >
          {(name) => (
            <>
              <Sample {...paper} theme={name === 'system' ? systemTheme.value : name} />
              {text.themes[name]}
            </>
          )}
        </SettingOptions>
        {hasOwnArt && <p class="aside">{text.ownArt}</p>}
      </section>
      <section class="sheet">
        <SettingOptions
          label={text.pattern}
          layout="pictures"
          options={Object.keys(PATTERNS)}
          setting={snakeSettings.pattern}
        >
          {(name) => (
            <>
              <Sample {...paper} pattern={name} />
              {text.patterns[name as PatternName]}
            </>
          )}
        </SettingOptions>
        <SettingOptions
          label={text.fruit}
          layout="pictures"
          options={Object.keys(FRUITS)}
          setting={snakeSettings.fruit}
        >
          {(name) => (
            <>
              <Picture
                {...FRUIT_UNITS}
                of={[paper.theme]}
                paint={(context) => paintOnBoard(context, lookOf(paper), FRUITS[name as FruitName])}
              />
              {text.fruits[name as FruitName]}
            </>
          )}
        </SettingOptions>
      </section>
    </Page>
  );
}
