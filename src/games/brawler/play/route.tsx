import { openCanvas } from '../../../shell/page-parts.ts';
import { findSave, readSaves } from '../../../shell/saves/finding.ts';
import { listSaves } from '../../../shell/saves/saved-games.ts';
import type { Route } from '../../../shell/screen.ts';
import { withProgress } from '../../../shell/ui/progress.tsx';
import { brawlerSettings } from '../settings.ts';
import { records } from '../storage/records.ts';
import { campaignKind } from '../storage/saves.ts';
import { BrawlSession } from './brawl-session.ts';
import { Campaign, resumeCampaign } from './campaign.ts';
import { linkOf, readChoice } from './link.ts';
import { campaignListing } from './listing.tsx';
import { TitlePage } from './title-page.tsx';

function pickAsLinked(query: string): void {
  const { hero, difficulty, partner } = brawlerSettings;
  const linked = readChoice(query, { hero: hero.value, difficulty: difficulty.value });
  if (linked.hero !== hero.value) hero.value = linked.hero;
  if (linked.difficulty !== difficulty.value) difficulty.value = linked.difficulty;
  if (linked.partner && linked.partner !== partner.value) partner.value = linked.partner;
}

export const route: Route = async ({ rest, fresh, isReturn, left }) => {
  const choice = readChoice(rest);
  const { stage } = choice;
  if (!stage) {
    // On a return, what was picked since beats what the link says.
    if (!isReturn) pickAsLinked(rest);
    const [saves, bests] = await readSaves([campaignKind], (store) =>
      Promise.all([listSaves(store, [campaignKind]), store.all(records)]),
    );
    const unfinished = saves.map((save) => ({ ...campaignListing(save), save }));
    return { page: <TitlePage key={rest} linked={choice} unfinished={unfinished} bests={bests} /> };
  }
  const [canvas, save] = await Promise.all([
    openCanvas(),
    fresh ? undefined : findSave(campaignKind, linkOf(choice)),
  ]);
  // The campaign that was here has been finished or dropped.
  if (isReturn && !save && stage !== 'yard')
    return { redirect: linkOf({ ...choice, stage: undefined, seed: undefined }) };

  const resumed = save && (await withProgress(resumeCampaign(choice, save), left));
  const starts = save || isReturn ? 'paused' : 'playing';
  return { screen: () => new BrawlSession(canvas, new Campaign({ ...choice, stage }, resumed), starts) };
};
