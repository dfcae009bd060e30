import { writeOrFail } from '../../platform/database.ts';
import type { Unfinished } from '../../shell/unfinished-list.tsx';
import { brawlerWords as text } from '../../shell/words/brawler.ts';
import { day } from '../../shell/words/phrases.ts';
import { listSaves, saves } from '../keeping/saves.ts';
import { Portrait } from './portrait.tsx';

export async function unfinishedCampaigns(): Promise<Unfinished[]> {
  return ((await writeOrFail(listSaves)) ?? []).map(
    ([link, { hero, difficulty, stage, checkpoint, savedAt }]) => ({
      id: link,
      link,
      at: savedAt,
      badge: <Portrait kind={hero} />,
      title: `${text.title} · ${text.stages[stage].name}`,
      details: [day(savedAt), text.difficulties[difficulty], text.points(checkpoint.score)],
      drop: () => writeOrFail((store) => store.delete(saves, link)),
    }),
  );
}
