import { playerTheme, systemTheme, themeSetting } from '../../../../shell/appearance.ts';
import { type Lock, loadParts } from '../../../../shell/feature.ts';
import type { Route } from '../../../../shell/screen.ts';
import { THEME_NAMES } from '../../../../shell/themes.ts';
import { SettingOptions } from '../../../../shell/ui/fields.tsx';
import { Page } from '../../../../shell/ui/page.tsx';
import { snakeSettings } from '../../settings.ts';
import { type Garment, WARDROBE } from '../../view/art/wardrobe.ts';
import { loadWardrobe, skinOf } from '../../view/look.ts';
import { GarmentPicture, nameOf, paperNames } from './garment.tsx';
import './looks.css';
import { Sample } from './sample.tsx';
import { lookWords as text } from './words.ts';

export const route: Route = async () => {
  const [rewards] = await Promise.all([loadParts('rewards'), loadWardrobe()]);
  const locks = await Promise.all(rewards.map((feature) => feature.readLocks()));
  return { page: <LooksPage locks={locks.flat()} /> };
};

function LooksPage({ locks }: { locks: readonly Lock[] }) {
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
              <Sample {...paperNames()} theme={name === 'system' ? systemTheme.value : name} />
              {text.themes[name]}
            </>
          )}
        </SettingOptions>
        {skinOf(playerTheme.value) && <p class="aside">{text.ownArt}</p>}
      </section>
      <section class="sheet wardrobe">
        <Garments kind="pattern" locks={locks} />
        <Garments kind="fruit" locks={locks} />
        {locks.length > 0 && <p class="aside">{text.howToEarn}</p>}
      </section>
    </Page>
  );
}

function Garments({ kind, locks }: { kind: Garment['kind']; locks: readonly Lock[] }) {
  const setting = snakeSettings[kind];
  const priceOf = (name: string) => locks.find((lock) => lock.kind === kind && lock.name === name)?.price;
  return (
    <SettingOptions
      label={text[kind]}
      layout="pictures"
      options={Object.keys(WARDROBE[kind])}
      setting={setting}
      isDisabled={(name) => !!priceOf(name) && name !== setting.value}
    >
      {(name) => {
        const garment = { kind, name } as Garment;
        return (
          <>
            <GarmentPicture {...garment} />
            {nameOf(garment)}
            {priceOf(name) && <small class="price">{priceOf(name)}</small>}
          </>
        );
      }}
    </SettingOptions>
  );
}
