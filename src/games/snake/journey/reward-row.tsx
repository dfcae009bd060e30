import type { ComponentChildren } from 'preact';
import { Button } from '../../../shell/ui/button.tsx';
import { GarmentPicture, nameOf } from '../play/looks/garment.tsx';
import { snakeSettings } from '../settings.ts';
import { type Earned, JOURNEY_LEVELS } from './levels.ts';
import { starsAmong } from './progress.ts';
import './reward-row.css';
import { type Reward, rewardsLeft } from './rewards.ts';
import { journeyWords as text } from './words.ts';

function RewardRow({
  reward,
  note,
  children,
}: {
  reward: Reward;
  note: string;
  children?: ComponentChildren;
}) {
  return (
    <div class="reward">
      <GarmentPicture {...reward} />
      <p>
        {note} <b>{nameOf(reward)}</b>
      </p>
      {children}
    </div>
  );
}

export function NewReward({ reward, note = text.newReward[reward.kind] }: { reward: Reward; note?: string }) {
  const setting = snakeSettings[reward.kind];
  const isWorn = setting.value === reward.name;
  return (
    <RewardRow reward={reward} note={note}>
      <Button disabled={isWorn} onClick={() => (setting.value = reward.name)}>
        {isWorn ? text.worn : text.wear[reward.kind]}
      </Button>
    </RewardRow>
  );
}

export function NextReward({ earned }: { earned: Earned }) {
  const [reward] = rewardsLeft(earned);
  const starsToGo = reward?.stars && reward.stars - starsAmong(JOURNEY_LEVELS, earned);
  return reward && <RewardRow reward={reward} note={starsToGo ? text.starsToGo(starsToGo) : text.atTheEnd} />;
}
