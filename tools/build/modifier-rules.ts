import type { Plugin } from 'vite';

const ID = 'virtual:modifier-rules';
const FOLDER = '/src/games/snake/modifiers';

/** Builds every modifier's rule into one script: a mix then takes one request, and the first script names one file. */
export const joinModifierRules = (): Plugin => ({
  name: 'join-modifier-rules',
  apply: 'build',
  resolveId: (id) => (id === ID ? id : undefined),
  load: (id) =>
    id === ID ? `export default import.meta.glob('${FOLDER}/*/rule.ts', { eager: true });` : undefined,
  transform(code, id) {
    if (!id.endsWith(`${FOLDER}/table.ts`)) return undefined;
    const table = code.replaceAll(/\(\) => import\(.\.\/(\w+)\/rule\.ts.\)/g, "loader('$1')");
    const loader = `(name) => async () => (await import('${ID}')).default[\`${FOLDER}/\${name}/rule.ts\`]`;
    return { code: `const loader = ${loader};\n${table}`, map: null };
  },
});
