import type { Command } from 'commander';

/** Reads the command line as every tool does: no flag is dropped in silence, and an error is one line. */
export function parseCommandLine<Parsed extends Command>(command: Parsed): Parsed {
  for (const option of command.options) {
    const name = option.name();
    // npm takes for itself any flag that does not follow `--`, and leaves this trace of it.
    if (process.env[`npm_config_${name.replaceAll('-', '_')}`])
      console.error(`warning: npm kept --${name} for itself; to pass it on, put -- before the flags`);
    let uses = 0;
    command.on(`option:${name}`, () => {
      if (++uses > 1 && !option.variadic) command.error(`error: --${name} is given twice; give it once`);
    });
  }
  return command.showSuggestionAfterError(false).parse();
}
