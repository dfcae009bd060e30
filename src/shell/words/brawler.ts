import { translated } from './language.ts';
import { count, number } from './phrases.ts';

export const brawlerWords = translated('brawlerWords', {
  title: 'Old General',
  canvas: 'The battlefield',
  premise: 'They say he is too old to fight. Three battles lie between the camp and Mount Dingjun.',
  hero: 'Hero',
  difficulty: 'Difficulty',
  start: 'Start',
  practise: 'Practise in the yard',
  unfinished: 'Continue',
  drop: 'Drop',
  dropIt: (stage: string) => `Drop this campaign at ${stage}? Its checkpoint will be lost.`,
  records: 'Records',
  noRecord: '–',
  time: 'Time',
  points: (score: number) => count(score, 'point'),

  fighters: {
    huang: 'Huang Zhong',
    sun: 'Sun Shangxiang',
    xiahou: 'Xiahou Yuan',
    swordsman: 'Swordsman',
    spearman: 'Spearman',
    archer: 'Archer',
    shieldBearer: 'Shield bearer',
  },
  shadow: 'Your shadow',
  manners: { huang: 'Steady, with a long reach', sun: 'Quick, and fights close' },
  difficulties: { easy: 'Easy', normal: 'Normal', hard: 'Hard' },

  stages: {
    yard: { name: 'The yard', story: 'Try every move. Pause to show the boxes or keep your partners still.' },
    1: { name: 'The camp', story: 'Raiders are in the camp at dawn, and an old friend doubts you can lead.' },
    2: {
      name: 'The bamboo pass',
      story: 'The road climbs through the bamboo. Something there keeps step with you.',
    },
    3: { name: 'Mount Dingjun', story: 'Xiahou Yuan holds the summit. Sound the drums.' },
  },

  hud: {
    health: 'Health',
    spirit: 'Spirit',
    lives: (lives: number) => (lives === 1 ? '1 life' : `${number(lives)} lives`),
    hits: 'hits',
    go: 'GO',
  },
  buttons: { attack: 'Attack', jump: 'Jump', skill: 'Skill', super: 'Super' },

  moves: {
    title: 'Moves',
    keys: [
      ['Move', 'W A S D'],
      ['Run', 'D D'],
      ['Attack', 'J'],
      ['Heavy blow', 'J J J'],
      ['Jump', 'K'],
      ['Air attack', 'K J'],
      ['Dash', 'S+K'],
      ['Skill', 'L'],
      ['Super', 'I'],
      ['Pause', 'P'],
    ],
    touch: [
      ['Run', 'push far'],
      ['Heavy blow', 'Attack ×3'],
      ['Air attack', 'Jump, Attack'],
      ['Dash', 'run, Attack'],
      ['Skill', '¼ spirit'],
      ['Super', 'all spirit'],
    ],
  },
  yard: { legend: 'Begin the yard again with', boxes: 'Boxes', still: 'Still enemies' },

  cards: {
    leave: 'Heroes and records',
    cleared: (stage: string) => `${stage} is clear`,
    onward: 'March on',
    defeated: 'Defeated',
    retry: 'Play again from the last checkpoint, with every life and a new score.',
    victory: 'The mountain is won',
    endings: {
      huang:
        'Xiahou Yuan lays down his blade, and the drums fall quiet. That night the young officers save Huang Zhong the seat nearest the fire. Nobody calls him too old again. He is up before all of them, practising.',
      sun: 'Xiahou Yuan lays down his blade, and the drums fall quiet. Sun Shangxiang ties her ribbon to the highest pine, where both armies can see it. Then she races the old general home, and very nearly wins.',
    },
    noRecord: 'With the enemies still, this sets no record.',
  },
});
