import { installPrompt, installed } from '../../platform/install.ts';
import { backToBoard, navigate } from '../router.ts';
import type { Route } from '../screen.ts';
import { Button } from '../ui/button.tsx';
import type { IconName } from '../ui/icon.tsx';
import { Eave, Title } from '../ui/page.tsx';
import { words } from '../words.ts';
import { pageWords } from './words.ts';

export const route: Route = async () => ({ page: <Menu /> });

type Entry = [route: string, icon: IconName, label: string];

const TILES: Entry[] = [
  ['continue', 'play', pageWords.menu.continue],
  ['modes', 'modes', pageWords.modes.title],
  ['journey', 'journey', pageWords.menu.journey],
  ['daily/calendar', 'daily', pageWords.menu.daily],
  ['brawler', 'glaive', pageWords.menu.brawler],
  ['duels', 'duel', pageWords.menu.duel],
  ['editor', 'editor', pageWords.menu.editor],
  ['records', 'records', pageWords.menu.records],
];
const TOOLS: Entry[] = [
  ['looks', 'looks', pageWords.looks.title],
  ['settings', 'settings', pageWords.settings.title],
  ['open', 'link', pageWords.menu.openLink],
  ['backup', 'share', pageWords.menu.backup],
];

async function install(): Promise<void> {
  const offer = installPrompt.value;
  installPrompt.value = undefined;
  if (offer) await offer.prompt();
  else navigate('#/install');
}

function Menu() {
  return (
    <main class="page menu" onKeyDown={(event) => event.key === 'Escape' && backToBoard()}>
      <header class="banner">
        <Ornaments />
        <img src="./emblem.svg" alt="" width="240" height="240" />
        <Title>{words.name}</Title>
        <Eave />
        <Ornaments />
      </header>
      <nav>
        <Button kind="main" onClick={backToBoard}>
          {pageWords.menu.play}
        </Button>
        {TILES.map(([name, icon, label]) => (
          <Button key={name} kind="tile" icon={icon} onClick={() => navigate(`#/${name}`)}>
            {label}
          </Button>
        ))}
        <div class="button-row">
          {TOOLS.map(([name, icon, label]) => (
            <Button key={name} kind="tool" icon={icon} onClick={() => navigate(`#/${name}`)}>
              {label}
            </Button>
          ))}
          {!installed.value && (
            <Button kind="tool" icon="install" onClick={install}>
              {pageWords.install.title}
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
