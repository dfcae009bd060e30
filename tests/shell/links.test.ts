import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import * as brawler from '../../src/games/brawler/play/link.ts';
import { duelLink, readDuel } from '../../src/games/snake/duel/link.ts';
import { linkOf, readChoice } from '../../src/games/snake/setups/choice.ts';
import { allOptions, isTidy, readAddress } from '../../src/shell/links/address.ts';
import { linkIn } from '../../src/shell/links/pasted.ts';
import { tidyLink, withOptionsInHash } from '../../src/shell/links/tidy-link.ts';
import { Refusal } from '../../src/shell/refusal.ts';
import '../support/app.ts';

const SITE = 'https://example.com/game/';
const GAMES = {
  snake: (rest) => linkOf(readChoice(rest)),
  duel: (rest) => duelLink(readDuel(rest)),
  brawler: (rest) => brawler.linkOf(brawler.readChoice(rest)),
};

/** What the router opens for an address, as the app would write it. */
function opened(href) {
  const { hash } = new URL(withOptionsInHash(new URL(href, SITE).href));
  const { name, rest } = readAddress(isTidy(hash) ? hash : tidyLink(hash));
  return GAMES[name]?.(rest) ?? `#/${[name, rest].filter(Boolean).join('/')}`;
}
const pasted = (message) => opened(linkIn(message));

const LINKS = [
  '#/snake?preset=beads&size=10x12&step=90&length=2&foods=3&mods=wrap,portal,flip&maze=temple&seed=71&pilot=on',
  '#/snake?preset=classic&mods=wrap,portal',
  '#/duel?seats=human,hard,easy&rules=feast&size=10x12&step=90&maze=temple&mods=wrap,portal&seed=71',
  '#/brawler?stage=yard&hero=sun&difficulty=hard&seed=71&boxes=on&still=on',
  '#/journey/12',
  '#/daily/2027-01-04',
  '#/records',
];
const TRACKERS =
  'utm_source=chat&utm_content=a%26seed%3D5&fbclid=x_1&si=1&s=20&site=a&state=b&from=singlemessage&scene=1';

const HANDLINGS = {
  'as it is': (link) => link,
  'in capitals': (link) => link.toUpperCase(),
  'with a space after each comma': (link) => link.replaceAll(',', ', '),
  'with spaces for commas': (link) => link.replaceAll(',', ' '),
  'with spaces round each sign': (link) => link.replace(/[&=,]/g, ' $& ').replace('10x12', '10 x 12'),
  'with escaped signs': (link) => link.replace(/[&=,]/g, encodeURIComponent),
  'with one escaped ampersand': (link) => link.replace('&', '%26'),
  'escaped twice': (link) => `#/${encodeURIComponent(encodeURIComponent(link.slice(2)))}`,
  'from HTML': (link) => link.replaceAll('&', '&amp;amp;'),
  'with full-width signs': (link) => link.replace('?', '？').replaceAll('=', '＝').replaceAll(',', '，'),
  'with trackers': (link) => `${link}?${TRACKERS}`,
};

test.each(Object.entries(HANDLINGS))('a link %s opens what it says, typed or pasted', (_, handle) => {
  for (const link of LINKS) {
    expect(opened(handle(link))).toBe(link);
    expect(pasted(SITE + handle(link))).toBe(link);
    expect(pasted(`Try (${SITE}${handle(link)}), it is fun`)).toBe(link);
  }
});

test.each(LINKS)('%s needs no tidying, and survives a redirect', (link) => {
  expect(isTidy(link)).toBe(true);
  expect(pasted(`https://mail.example/?url=${encodeURIComponent(SITE + link)}&data=05%7C01`)).toBe(link);
});

function openedOrRefused(message) {
  try {
    return pasted(message);
  } catch (error) {
    if (error instanceof Refusal) return 'refused';
    throw error;
  }
}

test.each(LINKS.slice(0, 4))('%s, wrapped anywhere in its options, opens no other game', (link) => {
  const cuts = Array.from(link, (_, at) => at).filter((at) => at > link.indexOf('?'));
  const outcomes = cuts.map((at) => [
    at,
    openedOrRefused(`> ${link.slice(0, at)}\n> ${link.slice(at)}\n\nBye`),
  ]);
  expect(outcomes.filter(([, outcome]) => outcome !== link && outcome !== 'refused')).toEqual([]);
});

test.each([
  ['#/snake?mods=wrap, it is fun', '#/snake?preset=classic&mods=wrap'],
  ['#/snake?mods=wrap. Dark', '#/snake?preset=classic&mods=wrap'],
  ['#/snake?mods=wrap dark is harder', '#/snake?preset=classic&mods=wrap'],
  ['#/snake?mods=wrap and portal', '#/snake?preset=classic&mods=wrap,portal'],
  ['#/snake?seed=7 score=12\n40 foods', '#/snake?preset=classic&seed=7'],
  ['#/snake?size=10x12 seed=7', '#/snake?preset=classic&size=10x12&seed=7'],
  ['#/?size=10x12', '#/snake?preset=classic&size=10x12'],
  [`${SITE}?utm_source=a&seed=7#/snake`, '#/snake?preset=classic&seed=7'],
  ['#/journey?utm_source=a', '#/journey'],
  ['#/?utm_source=a', '#/'],
])('%j opens %s', (message, link) => {
  expect(pasted(message)).toBe(link);
});

test('options before the # open their game', () => {
  expect(opened('?mods=wrap&fbclid=1')).toBe('#/snake?preset=classic&mods=wrap');
});

test.each([
  ['#/snake?modifiers=wrap', /no option “modifiers”. Did you mean “mods”/],
  ['#/snake?speed=100', /Did you mean “step”/],
  ['#/snake?mods=wrap&portal', /Did you mean “mods=portal”/],
  ['#/snake?mods=wrap, portl', /mods cannot be “portl”/],
  ['#/snake?size:10x12', /“size:10x12” is not an option/],
  ['#/snake/beads', /“beads” is not an option/],
  ['#/duel?players=human,hard', /Did you mean “seats”/],
  ['#/duel?foods=3', /“foods” belongs to #\/snake/],
  ['#/brawler?level=2', /Did you mean “stage”/],
  ['#/daily?date=2027-01-04', /Did you mean “#\/daily\/2027-01-04”/],
  ['#/duels?seats=human,hard', /“seats” belongs to #\/duel/],
])('%s is refused with its cause', (link, cause) => {
  expect(() => pasted(link)).toThrow(cause);
});

test('a slip of one letter in any option’s name is refused', async () => {
  const slips = fc.tuple(fc.constantFrom(...allOptions()), fc.nat(), fc.constantFrom('', 'q', 'qq'));
  await fc.assert(
    fc.property(fc.constantFrom(...Object.keys(GAMES)), slips, (screen, [name, at, typed]) => {
      const place = at % name.length;
      const slip = name.slice(0, place) + typed.replace('qq', `q${name[place]}`) + name.slice(place + 1);
      expect(() => opened(`#/${screen}?${slip}=1`)).toThrow(Refusal);
    }),
    { seed: 1, numRuns: 500 },
  );
});
