import { count, number } from '../../shell/i18n/format.ts';
import { translated } from '../../shell/i18n/translate.ts';

export const brawlerWords = translated('brawlerWords', {
  title: 'Old General',
  about: 'A puppet brawler',
  best: (score: number) => `Best ${number(score)}`,
  canvas: 'The battlefield',
  premise: 'They say he is too old to fight. Three battles lie between the camp and Mount Dingjun.',
  hero: 'Hero',
  difficulty: 'Difficulty',
  start: 'Start',
  practise: 'Practise in the yard',
  unfinished: 'Continue',
  records: 'Records',
  noRecord: '–',
  time: 'Time',
  points: (score: number) => count(score, { one: 'point', other: 'points' }),

  shadow: 'Your shadow',
  foes: 'Know your foes',
  difficulties: { easy: 'Easy', normal: 'Normal', hard: 'Hard' },

  stages: {
    yard: { name: 'The yard', story: 'Try every move. Pause to show the boxes or keep your partners still.' },
    1: { name: 'The camp', story: 'Raiders are in the camp at dawn, and an old friend doubts you can lead.' },
    2: {
      name: 'The bamboo pass',
      story: 'The road climbs through the bamboo. Something there keeps step with you.',
    },
    3: { name: 'Mount Dingjun', story: 'Xiahou Yuan holds the summit. Sound the drums.' },
    survival: { name: 'Survival', story: 'They will not stop coming. Hold out for as long as you can.' },
  },

  hud: {
    health: 'Health',
    spirit: 'Spirit',
    lives: (lives: number) => count(lives, { one: 'life', other: 'lives' }),
    hits: 'hits',
    go: 'GO',
  },
  buttons: { attack: 'Attack', jump: 'Jump', skill: 'Skill', super: 'Super' },

  moves: {
    title: 'Moves',
    names: {
      move: 'Move',
      run: 'Run',
      attack: 'Attack',
      heavy: 'Heavy blow',
      jump: 'Jump',
      air: 'Air attack',
      dash: 'Dash',
      skill: 'Skill',
      super: 'Super',
      pause: 'Pause',
    },
    byTouch: {
      run: 'push far',
      heavy: 'Attack ×3',
      air: 'Jump, Attack',
      dash: 'run, Attack',
      skill: '¼ spirit',
      super: 'all spirit',
    },
  },
  yard: { legend: 'Begin the yard again with', boxes: 'Boxes', still: 'Still enemies' },

  cards: {
    leave: 'Heroes and records',
    cleared: (stage: string) => `${stage} is clear`,
    nextStage: 'March on',
    defeated: 'Defeated',
    retry: 'Play again from the last checkpoint, with three lives and a score of 0.',
    victory: 'The mountain is won',
    noRecord: 'With the enemies still, this sets no record.',
  },
});
