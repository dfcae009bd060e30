const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\u001B[K';

/** Only a terminal gets the bar, so that a log or a pipe stays clean. */
export function showProgress(done: number, total: number): void {
  const bar = '█'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '░');
  if (process.stderr.isTTY) process.stderr.write(`${CLEAR_LINE}${bar} ${done}/${total}`);
}

export function hideProgress(): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
}
