import { expect, test } from 'vitest';
import { BoonChoice } from '../../../../src/games/brawler/play/boon-choice.ts';

const OFFER = ['thunder', 'hawk', 'rations'];
const pad = (control) => ({ control, source: 'gamepad', unit: 0 });

function openChoice() {
  const choice = new BoonChoice();
  for (const nowMs of [0, 700]) choice.update(OFFER, nowMs, -Infinity);
  return choice;
}

test('nothing can be chosen for as long as the buttons are being mashed', () => {
  const choice = new BoonChoice();
  for (let nowMs = 0; nowMs < 10_000; nowMs += 400) {
    choice.update(OFFER, nowMs, nowMs - 400);
    for (const control of ['right', 'confirm']) choice.obey(pad(control));
    expect(choice.take()).toBeUndefined();
  }
});

test('once open, it takes a pick and then a confirmation, and gives the boon once', () => {
  const choice = openChoice();
  choice.obey(pad('confirm'));
  expect(choice.take()).toBeUndefined();
  for (const control of ['left', 'left', 'confirm']) choice.obey(pad(control));
  expect([choice.take(), choice.take()]).toEqual([1, undefined]);
});

test('the keys that fight pick nothing, and Start is left to pause', () => {
  const choice = openChoice();
  choice.obey({ control: 'left', source: 'keyboard', unit: 2 });
  expect(choice.picked.value).toBeUndefined();
  expect(choice.obey(pad('action'))).toBe(false);
});
