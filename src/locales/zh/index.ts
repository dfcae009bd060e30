/** Simplified Chinese, written by a model. */
import { relabel } from '../../shell/i18n/relabel.ts';
import { translate } from '../../shell/i18n/translate.ts';
import { words } from '../../shell/words.ts';
import * as boards from './boards.ts';
import * as brawler from './brawler.ts';
import * as keeping from './keeping.ts';
import * as pages from './pages.ts';
import { cardWords, duelWords, levelWords, linkWords, words as first } from './play.ts';

export function speakChinese(): void {
  relabel(words, first);
  translate('zh-Hans', {
    words: first,
    cardWords,
    duelWords,
    levelWords,
    linkWords,
    ...pages,
    ...keeping,
    ...boards,
    ...brawler,
  });
  document.documentElement.lang = 'zh-Hans';
}
