import { type Plugin, type Rolldown, minifySync } from 'vite';

const PRIVATE_NAME = /^_[a-zA-Z]{2}/;
/** V8 then compiles the whole script on another thread as it arrives, not each function at its first call. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

/** Shortens the names of PixiJS's private fields, which saves 2 kB, alike in each file that holds a part of it. */
export const shortenPixi = (): Plugin => ({
  name: 'shorten-pixi',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const main = chunks.find(({ name }) => name === 'pixi')!;
      const parts = new Set([main, ...chunks.filter(holdsPixi)]);
      // A name that is also written as a string may be looked up by that string.
      const reserved = [...parts].flatMap(({ code }) => code.match(/(?<=["'`])_\w+(?=["'`])/g) ?? []);
      let cache: Record<string, string | false> | undefined;
      for (const part of parts) {
        const mangleProps = { include: PRIVATE_NAME, reserved, cache };
        ({ code: part.code, mangleCache: cache } = minifySync(part.fileName, part.code, {
          module: true,
          mangleProps,
        }));
      }
      main.code = `${COMPILE_HINT}\n${main.code}`;
    },
  },
});

const holdsPixi = ({ modules }: Rolldown.OutputChunk) =>
  Object.entries(modules).some(([id, { renderedLength }]) => id.includes('/pixi.js/') && renderedLength > 0);
