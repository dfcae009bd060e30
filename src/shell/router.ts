import { computed, signal } from '@preact/signals-core';
import type { ComponentChild } from 'preact';
import { isOnBackGuard } from '../platform/interruptions.ts';
import { features, loadFeatures } from './feature.ts';
import { allOptions, isTidy, readAddress } from './links/address.ts';
import { Cancellation, Refusal } from './refusal.ts';
import type { Screen } from './screen.ts';
import { words } from './words.ts';

export const page = signal<ComponentChild>(undefined);
const opened = signal<{ hash: string; screen: Screen } | undefined>(undefined);

/** The game that the player can see. */
export const shownScreen = computed(() => (page.value ? undefined : opened.value?.screen));
/** The link in the address bar did not open. A newer version might know it. */
export const isStuck = signal(false);
export const busy = computed(() => !isStuck.value && (opened.value?.screen.busy.value ?? false));

/** How far back in the history the menu lies, or NaN if that is not known. Each entry keeps its own as its state. */
let stepsFromMenu = NaN;
export const stepsBackToMenu = () => stepsFromMenu;
/** The last screen that closed on a result, which Back shows again. */
let result: { hash: string; screen: () => Screen } | undefined;

let visit: { hash: string; leaving: AbortController } | undefined;

/** Resolves when the first link has opened. */
export async function startRouter(): Promise<void> {
  if (location.search) await loadFeatures().catch(() => {});
  if (allOptions().some((name) => location.search.includes(`${name}=`)))
    history.replaceState(null, '', (await import('./links/tidy-link.ts')).withOptionsInHash(location.href));
  addEventListener('hashchange', () => {
    if (location.hash !== visit?.hash) void open(false);
  });
  return open(false);
}

export function navigate(hash: string, { fresh = false, replace = false, isReturn = false } = {}): void {
  // The guard is an entry of its own, so whatever takes its place is a step further on.
  const steps = replace && !isOnBackGuard() ? stepsFromMenu || NaN : stepsFromMenu + 1;
  history[replace || isOnBackGuard() ? 'replaceState' : 'pushState'](null, '', hash);
  void open(fresh, isReturn, steps);
}

/** Leaves the pages for the game that they cover, or for one that is ready to play. */
export const backToGame = () => navigate(opened.peek()?.hash || '#/');

/** The link of a result that was left for the pages, if no other game lies under them. */
export const resultBehind = () => (opened.peek() ? undefined : result?.hash);

/** Drops the game as this tab has it and, if it was showing, opens its link again. */
export function reopenScreen(): void {
  const wasShown = !!shownScreen.peek();
  closeScreen();
  if (wasShown) void open(false);
}

/** A history entry has a state from its first visit on. */
async function open(
  fresh: boolean,
  isReturn = history.state !== null,
  steps = Number(history.state ?? NaN),
): Promise<void> {
  const { hash } = location;
  stepsFromMenu = hash === '#/menu' ? 0 : steps;
  if (history.state === null) history.replaceState(stepsFromMenu, '');
  isStuck.value = false;
  visit?.leaving.abort();
  visit = { hash, leaving: new AbortController() };
  const left = visit.leaving.signal;

  if (!fresh && opened.peek() && (opened.peek()!.hash || '#/') === (hash || '#/')) {
    page.value = undefined;
    return;
  }
  opened.peek()?.screen.cover();

  try {
    if (!/^#?\/?$/.test(hash)) await loadFeatures();
    const link = isTidy(hash) ? hash : (await import('./links/tidy-link.ts')).tidyLink(hash);
    const { name, rest } = readAddress(link);
    const load = features.find(({ routes }) => Object.hasOwn(routes, name))?.routes[name];
    if (!load) throw new Refusal(words.badLink.noSuchScreen(name));
    const { route } = await load();
    const isResultsLink = result?.hash === (hash || '#/');
    const target = isReturn && isResultsLink ? result! : await route({ rest, fresh, isReturn, left });
    if (left.aborted) return;
    if ('redirect' in target) {
      history.replaceState(null, '', target.redirect);
      return await open(false, isReturn, steps);
    }
    if ('page' in target) return showPage(target.page);
    closeScreen();
    page.value = undefined;
    if (result?.hash === (hash || '#/')) result = undefined;
    opened.value = { hash, screen: target.screen() };
  } catch (error) {
    if (left.aborted) return;
    if (error instanceof Cancellation) return navigate('#/menu', { replace: true });
    // If this cannot load either, a dialog says so.
    const late = await import('./ui/problem-page.tsx').catch(() => undefined);
    if (late) showPage(late.problemPage(error));
    isStuck.value = true;
  }
}

function showPage(content: ComponentChild): void {
  if (opened.peek()?.screen.cover() === false) closeScreen();
  page.value = content;
}

export function closeScreen(): void {
  const closing = opened.peek();
  const screen = closing?.screen.comeBack?.();
  if (screen) result = { hash: closing!.hash || '#/', screen };
  closing?.screen.close();
  opened.value = undefined;
}
