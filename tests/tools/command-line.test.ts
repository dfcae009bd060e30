import { Command } from 'commander';
import { afterEach, expect, test, vi } from 'vitest';
import { parseCommandLine } from '../../tools/command-line.ts';

function flagsOf(line) {
  vi.spyOn(process, 'argv', 'get').mockReturnValue(['node', 'tool', ...line.split(' ')]);
  const command = new Command().option('--max-steps <count>').option('--loud').option('--only <names...>');
  return parseCommandLine(command.exitOverride().configureOutput({ writeErr() {} })).opts();
}

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

test.each(['--max-steps 1 --max-steps=2', '--loud --loud'])('%s is refused', (line) => {
  expect(() => flagsOf(line)).toThrow('is given twice');
});

test('a list may come in parts', () => {
  expect(flagsOf('--only a b --loud --only c')).toEqual({ only: ['a', 'b', 'c'], loud: true });
});

test('a flag that npm kept is pointed out', () => {
  const warn = vi.spyOn(console, 'error').mockReturnValue();
  vi.stubEnv('npm_config_max_steps', '3');
  flagsOf('--loud');
  expect(warn.mock.calls).toEqual([[expect.stringContaining('npm kept --max-steps')]]);
});
