import { readFileSync } from 'node:fs';
import { JOURNEY_LEVELS } from '../src/games/snake/journey/levels.ts';
import { PACKED_PUZZLES } from '../src/games/snake/puzzles/packs/packs.ts';
import { isWon, joinFight } from './support/brawls.ts';
import { DEVICES, faultsInView } from './support/covering.ts';
import { PAGES } from './support/every-screen.ts';
import { giveStars } from './support/journey.ts';
import { LANGUAGES, wordsIn } from './support/languages.ts';
import { awaitSeal, solutionOf } from './support/puzzles.ts';
import { spillsInView } from './support/spilling.ts';
import { expect, test } from './support/test.ts';

const { insets, ...viewport } = DEVICES['a small phone'];
test.use({ viewport, reducedMotion: 'reduce' });

const longest = (items, textOf) => items.toSorted((a, b) => textOf(b).length - textOf(a).length)[0];

/** Records, saved games and levels, with the whole Journey won. */
async function giveProgress(player) {
  await player.visit('#/puzzles');
  await player.page.locator('.puzzle-list').waitFor();
  await player.store(JSON.parse(readFileSync('tests/fixtures/v2/profile.json', 'utf8')).database);
  await giveStars(player, Array(JOURNEY_LEVELS.length).fill(2));
}

async function tourPages({ player, page, look, tap, words }) {
  await player.visit('#/menu');
  await look('the menu, once it has read storage', '.menu:has(.waiting):not(:has(small:empty))');
  for (const name of [...PAGES.filter((each) => each !== 'menu'), 'journey/end', 'editor']) {
    const title = await page.locator('.page h1').textContent();
    await player.visit(`#/${name}`);
    await expect(page.locator('.page h1')).not.toHaveText(title);
    await look(name, '.page');
  }
  const { editorWords, puzzleEditorWords } = words;
  const problems = Object.values(editorWords.problems).filter((each) => typeof each === 'string');
  await look('a problem in the editor', '.verdict p', problems);
  await tap(editorWords.levels);
  await look('my levels', '.level-card');
  await tap(puzzleEditorWords.fresh);
  await tap(puzzleEditorWords.pieces.food);
  await look('a tip', '.tip', Object.values(puzzleEditorWords.tips));
  await look('an item in hand', '.tool:has(canvas) span', Object.values(puzzleEditorWords.pieces));
  await tap(puzzleEditorWords.items);
  await look('the items', 'dialog');
}

async function tourSnake({ player, look, tap, words }) {
  await player.open('#/daily');
  await look('the daily', '#intro');
  await player.open('#/snake?size=8x8&step=50&seed=1');
  await look('a new run', '#hint');
  await player.eat(1);
  await player.press('KeyP');
  await look('a pause', '.pause');
  await player.press('KeyP');
  await player.crash();
  await look('a result', '.result:not([inert])');
  await tap(words.uiWords.share);
  await look('sharing', 'dialog');
  await player.press('Escape');
  await tap(words.cardWords.watch);
  await look('a replay', '.watch');
  await player.visit('#/snake?pilot=on');
  await look('the autopilot', '.pilot');
  await player.visit('#/duel?seats=human,easy,medium,hard');
  await look('a duel', '.standings');
}

async function tourPuzzles({ player, look, words }) {
  const { numbered, hints } = words.puzzleWords;
  const titles = PACKED_PUZZLES.map(({ pack, id, number }) =>
    numbered(number, words[`${pack}Words`].names[id]),
  );
  await player.open('#/puzzle/1');
  await look('a puzzle', '#status', titles);
  await player.press('KeyH');
  await look('a hint', '.puzzle-controls b', [hints.lost(12), hints.tooLarge]);
  await player.press(...(await solutionOf(1)));
  await awaitSeal(player);
  await look('a solved puzzle', '.solved');
}

async function tourJourney({ player, page, look, words }) {
  const wordiest = longest(JOURNEY_LEVELS, ({ id }) => Object.values(words.journeyLevelWords[id]).join());
  const rivals = JOURNEY_LEVELS.filter(({ level }) => level.setup.mods.includes('rival'));
  for (const { number } of new Set([wordiest, ...rivals])) {
    await player.visit(`#/journey/${number}`);
    await expect(page.locator('#hint')).toContainText(`${number}.`);
    await look(`level ${number}`, '#hint');
  }
  await player.press('up');
  await player.crash();
  await look('a lost level', '.result');
}

async function tourBrawler({ player, look, tap, words }) {
  await player.open('#/brawler?stage=yard&partner=bot');
  await look('the yard', '.lesson');
  await player.press('KeyP');
  await look('a pause in the yard', '.veiling');
  await tap(words.brawlerWords.moves.title);
  await look('the moves', 'dialog');

  await player.open('#/brawler?stage=2');
  await look('a story', '.caption');

  await joinFight(player, 'stage=survival&partner=bot&seed=1', ({ survival }) => survival.offer.length > 0);
  await look(
    'a boon',
    '.boon-offer b',
    Object.values(words.brawlerWords.survival.boons).map(({ name }) => name),
  );

  await joinFight(player, 'stage=3&difficulty=easy&seed=1', isWon);
  await player.until(({ end }) => end);
  await player.wait(1000);
  await look('a grade', '.grade-report');
  await player.press('Enter', 'Enter');
  await look('the ending', '.epilogue');
}

/** Puts a text in an element, and gives the one that it had. */
function swapText(element, text) {
  const node = document.createTreeWalker(element, NodeFilter.SHOW_TEXT).nextNode();
  const before = node.data;
  node.data = text;
  return before;
}

for (const language of LANGUAGES) {
  test.describe(language, () => {
    test.use({ locale: language });

    test('no text spills or is cut on a small phone', async ({ player, page }) => {
      /** Waits for an element and inspects the screen, and again with the longest text that the element can show. */
      async function look(name, selector, texts = []) {
        const element = page.locator(selector).first();
        await element.waitFor();
        const found = [
          ...(await page.evaluate(spillsInView)),
          ...(await page.evaluate(faultsInView, insets)),
        ];
        if (texts.length > 0) {
          const before = await element.evaluate(swapText, longest(texts, String));
          found.push(...(await page.evaluate(spillsInView)));
          await element.evaluate(swapText, before);
        }
        expect.soft(found, name).toEqual([]);
      }
      const tap = (name) => player.button(name).dispatchEvent('click');
      const words = await wordsIn(language);
      await giveProgress(player);
      for (const tour of [tourPages, tourSnake, tourPuzzles, tourJourney, tourBrawler])
        await tour({ player, page, look, tap, words });
      await expect(page.locator('html')).toHaveAttribute('lang', new RegExp(`^${language}`));
    });
  });
}

test('each kind of spill is found', async ({ page }) => {
  await page.setContent(`<meta name="viewport" content="width=device-width">
    <style>p { width: 60px; white-space: nowrap }</style>
    <p>Fits</p>
    <p>Longer than its box</p>
    <p style="overflow: hidden; text-overflow: ellipsis">Ends in an ellipsis</p>
    <p style="overflow: hidden; white-space: normal; height: 20px">Loses its last lines</p>
    <p style="white-space: normal; overflow-wrap: anywhere">Unbreakable</p>
    <p>Below</p><p style="margin-top: -34px">Above</p>`);
  expect(await page.evaluate(spillsInView)).toEqual([
    '"Longer than its box" spills',
    '"Ends in an ellipsis" is cut',
    '"Loses its last lines" is cut',
    '"Unbreakable" breaks inside "Unbreakable"',
    '"Above" lies on "Below"',
  ]);
});
