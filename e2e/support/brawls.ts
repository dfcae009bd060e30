/** Ways to reach the late moments of Old General without drawing every frame on the way. */
import { Campaign } from '../../src/games/brawler/play/campaign.ts';
import { linkOf, readChoice } from '../../src/games/brawler/play/link.ts';
import { scriptedPlayer } from '../../tests/games/brawler/support/scripted-player.ts';

const MOST_TICKS = 60_000;

export const heroOf = async (player, seat = 0) => (await player.state()).fighters[seat];

export const isWon = ({ fighters, heroes, waves, setup }) =>
  waves === setup.stage.waves.length && fighters.length === heroes.length;
export const isLost = ({ heroes, lives }) => lives === 1 && heroes.every(({ hp }) => hp <= 0);

/** Has a scripted player play in Node until `isThere`, and opens the game that it would have saved, in play. */
export async function joinFight(player, query, isThere, play = scriptedPlayer()) {
  const campaign = new Campaign(readChoice(query));
  const brawl = campaign.brawl.value;
  while (!isThere(brawl)) {
    if (brawl.end || brawl.tick > MOST_TICKS) throw new Error(`${query} never reached ${String(isThere)}.`);
    campaign.tick(play(brawl));
  }
  const link = linkOf(campaign.choice);
  const id = `fight${brawl.tick}`;
  const save = {
    id,
    writer: id,
    version: { [id]: 1 },
    kind: 'campaign',
    link,
    at: 1,
    ...campaign.snapshot(),
  };
  await player.visit('#/open');
  await player.page.evaluate((json) => (localStorage['papercoil/closing/test'] = json), JSON.stringify(save));
  await player.open(link);
  await player.press('KeyP');
}

/** Holds a button, or none, and tilts a stick on each of some gamepads, for a few frames. */
export async function holdGamepads(player, ...pads) {
  await player.page.evaluate(
    (plugged) => {
      navigator.getGamepads = () => plugged;
      dispatchEvent(new Event('gamepadconnected'));
    },
    pads.map(({ button, x = 0 }, index) => ({
      index,
      axes: [x, 0],
      buttons: Array.from({ length: 16 }, (_, each) => ({ pressed: each === button })),
    })),
  );
  await player.wait(80);
}
