import { navigate } from '../../../../shell/router.ts';
import { Button } from '../../../../shell/ui/button.tsx';
import { Figures } from '../../../../shell/ui/figures.tsx';
import { Page } from '../../../../shell/ui/page.tsx';
import { Stars } from '../../play/levels/stars.tsx';
import { levelWords } from '../../play/levels/words.ts';
import { CHAPTERS, type Earned, JOURNEY_LEVELS, type JourneyLevel } from '../levels.ts';
import { linkTo, toMap } from '../links.ts';
import { starsAmong, starsOnOffer } from '../progress.ts';
import { NewReward, NextReward } from '../reward-row.tsx';
import { REWARDS, rewardsLeft } from '../rewards.ts';
import { rivalOf } from '../rivals/designs.ts';
import { RivalFace } from '../rivals/rival-face.tsx';
import { journeyWords } from '../words.ts';
import './ending.css';
import { LastScene } from './last-scene.tsx';
import { endingWords as text } from './words.ts';

interface Props {
  earned: Earned;
  /** The steps of each level's best win. */
  bestSteps: ReadonlyMap<string, number>;
}

export function EndingPage({ earned, bestSteps }: Props) {
  const starsOf = ({ id }: JourneyLevel) => earned.get(id) ?? 0;
  const [stars, mostStars] = [starsAmong(JOURNEY_LEVELS, earned), starsOnOffer(JOURNEY_LEVELS)];
  const unfinished = JOURNEY_LEVELS.filter((entry) => starsOf(entry) < 3);
  const left = rewardsLeft(earned);
  const prize = REWARDS.find((reward) => !reward.stars && !left.includes(reward));
  const map = toMap();
  const footer = (
    <Button kind="main" onClick={() => navigate(map.link)}>
      {map.label}
    </Button>
  );
  return (
    <Page title={text.title} footer={footer}>
      <div class="ending">
        <LastScene label={text.picture} />
      </div>
      <section class="sheet epilogue">
        <h2>{text.headline}</h2>
        <div class="beaten-rivals">
          {CHAPTERS.map((chapter) => (
            <RivalFace key={chapter} rival={rivalOf(chapter)} />
          ))}
        </div>
        <p>{text.story}</p>
        <Figures
          of={{
            [text.stars]: text.share(stars, mostStars),
            [text.looks]: text.share(REWARDS.length - left.length, REWARDS.length),
            [levelWords.steps]: JOURNEY_LEVELS.reduce((sum, { id }) => sum + (bestSteps.get(id) ?? 0), 0),
          }}
        />
        {prize && <NewReward reward={prize} note={journeyWords.atTheEnd} />}
      </section>
      <section class="sheet epilogue">
        <h2>{unfinished.length > 0 ? text.starsLeft(mostStars - stars) : journeyWords.finished}</h2>
        <NextReward earned={earned} />
        <div class="stars-left">
          {unfinished.map((entry) => (
            <Button key={entry.id} onClick={() => navigate(linkTo(entry))}>
              {entry.number} <Stars count={starsOf(entry)} />
            </Button>
          ))}
        </div>
      </section>
    </Page>
  );
}
