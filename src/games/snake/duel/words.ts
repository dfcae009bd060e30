import { number } from '../../../shell/i18n/format.ts';
import { translated } from '../../../shell/i18n/translate.ts';

export const duelWords = translated('duelWords', {
  title: 'Duel',
  about: 'Friends or bots',
  records: {
    none: 'Finish a duel, and it will be here.',
    won: (won: number, played: number) => `Won ${number(won)} of ${number(played)}`,
    againstBots: (won: number, played: number) =>
      `You have won ${number(won)} of ${number(played)} against bots.`,
  },
  rules: 'Rules',
  games: {
    blockade: { name: 'Blockade', about: 'Your trail never leaves. The last one moving takes the round.' },
    feast: { name: 'Feast', about: 'The last one moving, or the first to 15 foods, takes the round.' },
  },
  seat: (seat: number) => `Snake ${seat + 1}`,
  kinds: { none: 'Empty', human: 'Player', easy: 'Easy', medium: 'Medium', hard: 'Hard' },
  you: 'You',
  player: (count: number) => `Player ${count}`,
  bot: (level: string) => `${level} bot`,
  controls:
    'Two players hold opposite ends of the phone, and each swipes in the half that has their snake’s colour. On a keyboard, players have WASD, the arrows, IJKL and the number pad. Gamepads work too.',
  firstTo: 'First to',
  tally: (counts: readonly number[]) => counts.map(number).join('–'),
  foods: (tally: string) => `Foods ${tally}`,
  endsIn: (foods: string, seconds: number) => `${foods} · ends in ${seconds} s`,

  skip: 'Skip round',
  botsFailed: 'The bots did not load, so they can only dodge. Reload to try again.',
  takesRound: (name: string) => `Round to: ${name}`,
  drawn: 'Nobody takes it',
  timeUp: 'Nobody was eating, so the foods were counted.',
  drawnMatch: 'The match is a draw',
  wins: (name: string) => `Winner: ${name}`,
  refused: {
    maze: (name: string, others: readonly string[]) =>
      `The maze ${name} is not the same in both mirrors, so it would be unfair to three or four snakes. Choose from: ${others.join(', ')}.`,
    modifier: (name: string, cause: string) => `This duel cannot have the modifier ${name}: ${cause}.`,
    causes: {
      noFood: 'it needs food, which only Feast has',
      solo: 'it is made for one player',
      endless: 'nobody could lose',
      points: 'points decide no round',
      chore: 'one snake would do the work, and another get the food',
      blinds: 'it would blind people, but not bots',
      unplayed: 'the bots cannot play it',
    },
  },
  moreWithFood: 'Feast takes more modifiers, since most of them need food.',
  steps: 'Steps',
  playThis: 'Play this duel',
  sharedRound: (game: string, outcome: string) => `A round of ${game} in Papercoil. ${outcome}`,
  seatCount: (min: number, max: number) =>
    `The link’s seats must name from ${min} to ${max} snakes, such as human,hard.`,
});
