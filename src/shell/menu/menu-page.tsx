import { installPrompt, installed } from '../../platform/install.ts';
import { type MenuEntry, type SmallEntry, loadParts } from '../feature.ts';
import { backToGame, navigate, resultBehind } from '../router.ts';
import type { Route } from '../screen.ts';
import { settingsWords } from '../settings/words.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Eave, Page, Title } from '../ui/page.tsx';
import { words } from '../words.ts';
import { ContinueCard, LeadCard } from './cards.tsx';
import './menu.css';
import { menuWords } from './words.ts';

const MORE_ICON = 'M-11-6l5 6-5 6-5-6ZM0-6l5 6-5 6-5-6ZM11-6l5 6-5 6-5-6Z';

const shellEntries = (): MenuEntry[] => [
  { place: 'tools', weight: 90, link: '#/records', icon: 'records', label: menuWords.records },
  { place: 'tools', weight: 10, link: '#/settings', icon: 'settings', label: settingsWords.title },
  { place: 'tools', weight: 0, link: '#/menu/more', icon: MORE_ICON, label: menuWords.more },
  { place: 'more', weight: 60, link: '#/open', icon: 'link', label: menuWords.openLink },
  { place: 'more', weight: 50, link: '#/backup', icon: 'share', label: menuWords.backup },
];

export const route: Route = async ({ rest }) => {
  const entries = [...shellEntries(), ...(await loadParts('menu')).flatMap((part) => part.entries ?? [])];
  entries.sort((a, b) => b.weight - a.weight);
  return { page: rest === 'more' ? <More entries={entries} /> : <Menu entries={entries} /> };
};

const buttonsAt = (place: SmallEntry['place'], entries: MenuEntry[]) =>
  entries.map(
    (entry) =>
      entry.place === place && (
        <Button
          key={entry.link}
          kind={place === 'tools' ? 'tool' : 'tile'}
          icon={entry.icon}
          onClick={() => navigate(entry.link)}
        >
          {entry.label}
        </Button>
      ),
  );

async function install(): Promise<void> {
  const offer = installPrompt.value;
  installPrompt.value = undefined;
  if (offer) await offer.prompt();
  else navigate('#/install');
}

function Menu({ entries }: { entries: MenuEntry[] }) {
  const result = resultBehind();
  const back = result ? () => navigate(result, { replace: true, isReturn: true }) : backToGame;
  return (
    <main class="page menu" onKeyDown={(event) => event.key === 'Escape' && back()}>
      <header class="banner">
        {result && <IconButton icon="back" label={words.back} onClick={back} />}
        <Ornaments />
        <img src="./emblem.svg" alt="" width="240" height="240" />
        <Title>{words.name}</Title>
        <Eave />
        <Ornaments />
      </header>
      <nav>
        <div class="play-row">
          <Button kind="main" onClick={backToGame}>
            {menuWords.play}
          </Button>
          <ContinueCard />
        </div>
        <div class="lead-cards">
          {entries.map((entry) => entry.place === 'lead' && <LeadCard key={entry.link} entry={entry} />)}
        </div>
        <div class="button-row">{buttonsAt('tools', entries)}</div>
      </nav>
    </main>
  );
}

function More({ entries }: { entries: MenuEntry[] }) {
  return (
    <Page title={menuWords.more}>
      <nav class="more">
        {buttonsAt('more', entries)}
        {!installed.value && (
          <Button kind="tile" icon="install" onClick={install}>
            {menuWords.install.title}
          </Button>
        )}
      </nav>
    </Page>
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
