import { installPrompt, installed } from '../platform/install.ts';
import { backToBoard, navigate } from './router.ts';
import type { Route } from './screen.ts';
import { Button } from './ui/button.tsx';
import { Eave, Title } from './ui/page.tsx';
import { words } from './words.ts';

export const route: Route = async () => ({ page: <Menu /> });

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
          {words.menu.play}
        </Button>
        <Button kind="tile" icon="modes" onClick={() => navigate('#/modes')}>
          {words.modes.title}
        </Button>
        <Button kind="tile" icon="looks" onClick={() => navigate('#/looks')}>
          {words.looks.title}
        </Button>
        <Button kind="dark" icon="settings" onClick={() => navigate('#/settings')}>
          {words.settings.title}
        </Button>
        {!installed.value && (
          <Button kind="dark" icon="install" onClick={install}>
            {words.install.title}
          </Button>
        )}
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
