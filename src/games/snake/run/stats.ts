/** What is true of a run besides its record. The rules know nothing of it. */
export interface RunStats {
  /** A bot steered. */
  assisted: boolean;
  rewound: boolean;
  /** Time spent in play. */
  elapsedMs: number;
  /** The time taken to reach each of `SPLIT_FOODS`. */
  splitsMs: number[];
}

export const SPLIT_FOODS = [25, 50, 100];

export const newStats = (): RunStats => ({ assisted: false, rewound: false, elapsedMs: 0, splitsMs: [] });

export const setsRecords = ({ assisted, rewound }: RunStats) => !assisted && !rewound;
