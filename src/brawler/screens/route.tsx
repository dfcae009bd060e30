import { writeOrFail } from '../../platform/database.ts';
import type { Route } from '../../shell/screen.ts';
import { openStage } from '../../shell/stage.ts';
import { records } from '../keeping/records.ts';
import { saves } from '../keeping/saves.ts';
import { BrawlScreen } from './brawl-screen.ts';
import { Campaign } from './campaign.ts';
import { linkOf, readChoice } from './link.ts';
import { TitlePage } from './title-page.tsx';
import { unfinishedCampaigns } from './unfinished.tsx';

export const route: Route = async ({ rest, fresh }) => {
  const choice = readChoice(rest);
  const { stage } = choice;
  if (!stage) {
    const [unfinished, bests = new Map()] = await Promise.all([
      unfinishedCampaigns(),
      writeOrFail((store) => store.all(records)),
    ]);
    return { page: <TitlePage key={rest} first={choice} unfinished={unfinished} bests={bests} /> };
  }
  const [canvas, save] = await Promise.all([
    openStage(),
    fresh ? undefined : writeOrFail((store) => store.get(saves, linkOf(choice))),
  ]);
  return {
    screen: () =>
      new BrawlScreen(canvas, new Campaign({ ...choice, stage }, save), save ? 'paused' : 'playing'),
  };
};
