import { count, number } from '../../../../shell/i18n/format.ts';
import { translated } from '../../../../shell/i18n/translate.ts';

export const endingWords = translated('endingWords', {
  title: 'Journey’s end',
  picture: 'A jade dragon circles the moon and a flaming pearl, high over the river, the town and the peaks.',
  headline: 'A dragon at last',
  story:
    'You set out as a scrap of red paper on the Lotus River. Tonight six rivals look up, and the sky is yours.',
  stars: 'Stars',
  looks: 'Looks',
  share: (part: number, whole: number) => `${number(part)}/${number(whole)}`,
  starsLeft: (stars: number) => `${count(stars, { one: 'star is', other: 'stars are' })} left to win`,
});
