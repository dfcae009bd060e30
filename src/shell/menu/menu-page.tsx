import { installPrompt, installed } from '../../platform/install.ts';
import { type MenuEntry, loadParts } from '../feature.ts';
import { backToGame, navigate } from '../router.ts';
import type { Route } from '../screen.ts';
import { settingsWords } from '../settings/words.ts';
import { Button } from '../ui/button.tsx';
import { Eave, Title } from '../ui/page.tsx';
import { words } from '../words.ts';
import { menuWords } from './words.ts';

export const route: Route = async () => {
  const entries: MenuEntry[] = [
    { link: '#/continue', icon: 'play', label: menuWords.continue },
    ...(await loadParts('menu')).flatMap((part) => part.entries ?? []),
    { link: '#/records', icon: 'records', label: menuWords.records },
    { link: '#/settings', icon: 'settings', label: settingsWords.title, isTool: true },
    { link: '#/open', icon: 'link', label: menuWords.openLink, isTool: true },
    { link: '#/backup', icon: 'share', label: menuWords.backup, isTool: true },
  ];
  return { page: <Menu entries={entries} /> };
};

const buttonFor = ({ link, icon, label, isTool }: MenuEntry) => (
  <Button key={link} kind={isTool ? 'tool' : 'tile'} icon={icon} onClick={() => navigate(link)}>
    {label}
  </Button>
);

async function install(): Promise<void> {
  const offer = installPrompt.value;
  installPrompt.value = undefined;
  if (offer) await offer.prompt();
  else navigate('#/install');
}

function Menu({ entries }: { entries: MenuEntry[] }) {
  return (
    <main class="page menu" onKeyDown={(event) => event.key === 'Escape' && backToGame()}>
      <header class="banner">
        <Ornaments />
        <img src="./emblem.svg" alt="" width="240" height="240" />
        <Title>{words.name}</Title>
        <Eave />
        <Ornaments />
      </header>
      <nav>
        <Button kind="main" onClick={backToGame}>
          {menuWords.play}
        </Button>
        {entries.filter(({ isTool }) => !isTool).map(buttonFor)}
        <div class="button-row">
          {entries.filter(({ isTool }) => isTool).map(buttonFor)}
          {!installed.value && (
            <Button kind="tool" icon="install" onClick={install}>
              {menuWords.install.title}
            </Button>
          )}
        </div>
      </nav>
    </main>
  );
}

function Ornaments() {
  return (
    <svg class="ornaments" viewBox="0 0 90 280" aria-hidden="true">
      <use href="#lantern" x="38" y="58" />
      <use href="#cloud" class="banner-cloud" transform="translate(26 230)scale(.9)" />
    </svg>
  );
}
