import type { Plugin } from 'vite';

/** These register loaders, masks, video and DOM events, merely by being imported. The game draws only sprites. */
const OPTIONAL_REGISTRATIONS =
  /pixi\.js\/lib\/(index|rendering\/init|spritesheet\/init|.*\/textureFrom)\.mjs$/;

/**
 * In each module, the mention that alone keeps unused code in the bundle, and what takes its place.
 * A cut is worth keeping up only if it saves half a kilobyte, gzipped.
 */
const CUTS: readonly (readonly [module: string, mention: RegExp, instead?: string])[] = [
  ['unsafe-eval/init', /Object\.assign\((\w*UboSystem|ParticleBuffer)\.[^]*?\}\);/g],
  // `unsafe-eval` puts its own in the place of this.
  ['GlUniformGroupSystem', /(?<=return )generateUniformsSync\(.*\)/],
  ['DefaultShader', /compileHighShaderGpuProgram\([^]*?\}\)/, 'undefined'],
  ['Shader', /GpuProgram\.from\(gpu\)/, 'undefined'],
  // For start-up time, not size: it would open a second context to ask, and WebGL 2 always has this.
  ['GlProgram', /getMaxFragmentPrecision\(\)/, "'highp'"],
  ['Color', /extend\(\[namesPlugin\]\);|import namesPlugin .*/g],
];

const patternOf = (module: string) => new RegExp(`pixi\\.js/lib/(.*/)?${module}\\.mjs$`);

/** Lets the bundler drop the parts of PixiJS that nothing here uses: WebGPU, particles, masks, colour names. */
export function leanPixi(): Plugin {
  return {
    name: 'lean-pixi',
    transform: {
      filter: { id: [OPTIONAL_REGISTRATIONS, ...CUTS.map(([module]) => patternOf(module))] },
      handler(code, id) {
        const cut = CUTS.find(([module]) => patternOf(module).test(id));
        if (!cut) return { code, moduleSideEffects: false };
        const lean = code.replace(cut[1], cut[2] ?? '');
        if (lean === code) this.error(`PixiJS has changed: ${id} no longer matches ${String(cut[1])}.`);
        return lean;
      },
    },
  };
}
