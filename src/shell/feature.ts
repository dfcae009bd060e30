import type { ComponentChild, ComponentType } from 'preact';
import type { BackupTable } from './backup/table.ts';
import { loadAllWords } from './i18n/translate.ts';
import type { GameKind, SaveHeader } from './saves/saved-games.ts';
import type { Route } from './screen.ts';
import type { Glyph } from './ui/icon.tsx';
import type { Listing } from './ui/row.tsx';

/** All that the shell knows of anything it shows. Each part loads when it is first needed. */
export interface Feature extends Partial<{ readonly [Name in keyof Parts]: () => Promise<Parts[Name]> }> {
  /** By the name that follows `#/`. */
  readonly routes: Readonly<Record<string, () => Promise<{ route: Route }>>>;
  /** How the links of those routes are written. */
  readonly links?: Readonly<Record<string, LinkForm>>;
  /** Where a link that cannot be opened leads instead. */
  readonly fallback?: () => { readonly link: string; readonly label: string };
}

export interface Parts {
  /** The menu waits for every feature's, so it imports anything large only when that is called for. */
  menu: {
    readonly entries?: readonly MenuEntry[];
    /** How Continue shows the feature's kind of saved game. */
    readonly savedGame?: {
      readonly kind: string;
      list(save: SaveHeader<never>): Promise<Listing>;
    };
    /** What a list calls a game that was played at one of the feature's links. */
    readonly describe?: DescribeLink;
  };
  settings: {
    readonly Section?: ComponentType;
    /** For each key that can be moved, the name of its job. */
    readonly keyJobs?: Readonly<Record<string, string>>;
  };
  records: { loadSection(): Promise<ComponentChild> };
  /** Something of the feature's that the player has yet to do, for a result card to offer. */
  suggestion: { suggest(): Promise<Suggestion | undefined> };
  /** Something else that is new each day, for the daily calendar to show. */
  calendar: { loadTrack(): Promise<CalendarTrack> };
  /** Looks that the feature gives, which the player has yet to earn. */
  rewards: { readLocks(): Promise<readonly Lock[]> };
  saves: { readonly kind: GameKind };
  backup: { readonly tables: readonly BackupTable[] };
}

export type MenuEntry = LeadEntry | SmallEntry;

interface Entry {
  readonly link: string;
  readonly label: string;
  /** From 0 to 100. Among the entries of one place, the heavier comes first. */
  readonly weight: number;
}

/** Something to play, on a card of its own. */
export interface LeadEntry extends Entry {
  readonly place: 'lead';
  /** A `Scene`. */
  readonly Picture: ComponentType;
  /** What it is, in three or four words. */
  readonly about: string;
  /** The menu does not wait for it. If storage fails, or holds nothing to tell, the card keeps to `about`. */
  readonly progress?: () => Promise<Progress | undefined>;
}

export interface Progress {
  /** Takes the place of `about`. */
  readonly line?: string;
  /** A word or a count, on the corner of the picture. */
  readonly tag?: string;
}

/** A small button at the foot of the menu or, if it is rarely used, on the More page. */
export interface SmallEntry extends Entry {
  readonly place: 'tools' | 'more';
  readonly icon: Glyph;
}

export interface Suggestion {
  readonly label: string;
  readonly link: string;
}

/** It withholds one choice, `name`, of the setting `kind`. */
export interface Lock {
  readonly kind: string;
  readonly name: string;
  /** What opens it, in a word or two. */
  readonly price: string;
}

export interface CalendarTrack {
  /** Its heading, its buttons for today and for any day, and its name in the calendar's key and figures. */
  readonly words: Readonly<Record<'title' | 'playToday' | 'playDay' | 'key' | 'done', string>>;
  /** Stands for it in the key. */
  readonly mark: ComponentChild;
  /** The days that have been done, by date. */
  readonly days: ReadonlyMap<
    string,
    { readonly onTheDay: boolean; readonly mark: ComponentChild; readonly outcome: string }
  >;
  /** Gives nothing for a date that has none. */
  linkTo(date: string): string | undefined;
}

/** What was played at a link. */
export interface Occasion {
  readonly kind: string;
  /** Its own name, if it has one. */
  readonly title?: string;
  /** The date that it belongs to, whenever it was played. */
  readonly date?: string;
}

export type DescribeLink = (address: { name: string; rest: string }) => Promise<Occasion | undefined>;

export interface LinkForm {
  readonly options?: readonly string[];
  /** What else people call those options. */
  readonly synonyms?: Readonly<Record<string, string>>;
  /** For each option that takes a list, what it may hold. */
  readonly lists?: Readonly<Record<string, readonly string[]>>;
  /** What people call the number or date in its path, when they write that as an option. */
  readonly pathNames?: readonly string[];
  /** It holds a code, which is whole in itself and must not be tidied. */
  readonly isCode?: boolean;
}

export type ImportFeatures = () => Promise<{ readonly FEATURES: readonly Feature[] }>;

/** Until `loadFeatures` is done, it has only the route of the bare URL. */
export const features: Feature[] = [];
let importFeatures: ImportFeatures | undefined;

export function expectFeatures(bareRoute: Route, importAll: ImportFeatures): void {
  features.push({ routes: { '': async () => ({ route: bareRoute }) } });
  importFeatures = importAll;
}

/** With the words that the first screen did without. */
export async function loadFeatures(): Promise<void> {
  const [app] = await Promise.all([importFeatures?.(), loadAllWords()]);
  if (app && features.length === 1) features.push(...app.FEATURES);
}

/** That part of every feature that has one, in the order of `app.ts`. */
export async function loadParts<Name extends keyof Parts>(name: Name): Promise<Parts[Name][]> {
  await loadFeatures();
  return Promise.all(features.flatMap((feature) => feature[name]?.() ?? [])) as Promise<Parts[Name][]>;
}
