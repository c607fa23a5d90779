// Features that our libraries import whether or not anything uses them, and that the bundler therefore cannot drop.
import type { Plugin } from 'vite';

/** Each module, with what its library imports from it. */
const UNUSED: Readonly<Record<string, readonly string[]>> = {
  '@colyseus/sdk/build/fetchXHR.mjs': ['xhrFetch'],
  '@colyseus/sdk/build/input/RoomInput.mjs': ['RoomInput'],
  '@colyseus/sdk/build/transport/H3Transport.mjs': ['H3TransportTransport'],
  'pixi.js/lib/maths/shapes/Ellipse.mjs': ['Ellipse'],
  'pixi.js/lib/maths/shapes/RoundedRectangle.mjs': ['RoundedRectangle'],
  'pixi.js/lib/rendering/mask/alpha/AlphaMask.mjs': ['AlphaMask'],
  'pixi.js/lib/rendering/mask/alpha/AlphaMaskPipe.mjs': ['AlphaMaskPipe'],
  'pixi.js/lib/rendering/mask/color/ColorMask.mjs': ['ColorMask'],
  'pixi.js/lib/rendering/renderers/gl/GlUboSystem.mjs': ['GlUboSystem'],
  'pixi.js/lib/rendering/renderers/gl/shader/GenerateShaderSyncCode.mjs': ['generateShaderSyncCode'],
  'pixi.js/lib/rendering/renderers/gl/shader/utils/generateUniformsSync.mjs': ['generateUniformsSync'],
  'pixi.js/lib/rendering/renderers/gl/texture/uploaders/glUploadCompressedTextureResource.mjs': [
    'glUploadCompressedTextureResource',
  ],
  'pixi.js/lib/rendering/renderers/gl/texture/uploaders/glUploadVideoResource.mjs': ['glUploadVideoResource'],
  'pixi.js/lib/rendering/renderers/gpu/GpuUboSystem.mjs': ['GpuUboSystem'],
  'pixi.js/lib/rendering/renderers/gpu/shader/GpuProgram.mjs': ['GpuProgram'],
  'pixi.js/lib/rendering/renderers/shared/extract/ExtractSystem.mjs': ['ExtractSystem'],
  'pixi.js/lib/rendering/renderers/shared/extract/GenerateTextureSystem.mjs': ['GenerateTextureSystem'],
  'pixi.js/lib/rendering/renderers/shared/shader/UboSystem.mjs': ['UboSystem'],
  'pixi.js/lib/rendering/renderers/shared/texture/RenderableGCSystem.mjs': ['RenderableGCSystem'],
  'pixi.js/lib/rendering/renderers/shared/texture/TextureGCSystem.mjs': ['TextureGCSystem'],
  'pixi.js/lib/rendering/renderers/shared/texture/sources/VideoSource.mjs': ['VideoSource'],
  'pixi.js/lib/scene/graphics/shared/buildCommands/buildAdaptiveBezier.mjs': ['buildAdaptiveBezier'],
  'pixi.js/lib/scene/graphics/shared/buildCommands/buildAdaptiveQuadratic.mjs': ['buildAdaptiveQuadratic'],
  'pixi.js/lib/scene/graphics/shared/buildCommands/buildArcTo.mjs': ['buildArcTo'],
  'pixi.js/lib/scene/graphics/shared/buildCommands/buildArcToSvg.mjs': ['buildArcToSvg'],
  'pixi.js/lib/scene/graphics/shared/buildCommands/buildPixelLine.mjs': ['buildPixelLine'],
  'pixi.js/lib/scene/graphics/shared/fill/FillGradient.mjs': ['FillGradient'],
  'pixi.js/lib/scene/graphics/shared/fill/FillPattern.mjs': ['FillPattern'],
  'pixi.js/lib/scene/graphics/shared/path/roundShape.mjs': ['roundedShapeArc', 'roundedShapeQuadraticCurve'],
  'pixi.js/lib/scene/graphics/shared/svg/SVGParser.mjs': ['SVGParser'],
  'pixi.js/lib/scene/graphics/shared/svg/parseSVGPath.mjs': ['parseSVGPath'],
  'pixi.js/lib/scene/mesh/gl/GlMeshAdaptor.mjs': ['GlMeshAdaptor'],
  'pixi.js/lib/scene/particle-container/shared/ParticleBuffer.mjs': ['ParticleBuffer'],
  'pixi.js/lib/spritesheet/init.mjs': [],
  'pixi.js/lib/unsafe-eval/particle/generateParticleUpdatePolyfill.mjs': ['generateParticleUpdatePolyfill'],
  'pixi.js/lib/unsafe-eval/ubo/generateUboSyncPolyfill.mjs': [
    'generateUboSyncPolyfillSTD40',
    'generateUboSyncPolyfillWGSL',
  ],
};

const NO_POOL = '{ setScreenSize() {}, removeScreen() {} }';

/** Modules that are called, though nothing needs what they do, with their replacements. */
const IDLE: Readonly<Record<string, string>> = {
  '@colyseus/sdk/build/Auth.mjs': 'export class Auth {}',
  'pixi.js/lib/rendering/renderers/shared/texture/CanvasPool.mjs': `export const CanvasPoolClass = null, CanvasPool = ${NO_POOL};`,
  'pixi.js/lib/rendering/renderers/shared/texture/TexturePool.mjs': `export const TexturePoolClass = null, TexturePool = ${NO_POOL};`,
};

/** The same for single functions: those that write shaders for WebGPU, and those that advise a developer. */
const IDLE_FUNCTIONS: Readonly<Record<string, string>> = {
  'pixi.js/lib/rendering/high-shader/compileHighShaderToProgram.mjs': 'compileHighShaderGpuProgram',
  'pixi.js/lib/rendering/high-shader/shader-bits/generateTextureBatchBit.mjs': 'generateTextureBatchBit',
  'pixi.js/lib/utils/logging/warn.mjs': 'warn',
};

/** For a library that is published as one module, its classes. A browser only decodes the room's state, which has only maps. */
const UNUSED_CLASSES: Readonly<Record<string, readonly string[]>> = {
  '@colyseus/schema/build/index.mjs': [
    'ArraySchema',
    'CollectionSchema',
    'Encoder',
    'SetSchema',
    'StateView',
    'StreamSchema',
  ],
};

function pathOf(id: string): string {
  return id.split('/node_modules/').at(-1) ?? '';
}

/** Pixi registers each of its parts by `extension`, and one of no type goes nowhere. */
function stub(name: string): string {
  const thrower = `function () { throw new Error('unused-features.ts leaves out ${name}'); }`;
  return `const ${name} = /* @__PURE__ */ Object.assign(${thrower}, { extension: { type: [] } });`;
}

function replaceDeclaration(code: string, name: string, replacement: string): string {
  const declaration = new RegExp(`^(class ${name} \\{$|function ${name}\\().*?^\\}$`, 'ms');
  if (!declaration.test(code)) throw new Error(`unused-features.ts cannot find ${name}`);
  return code.replace(declaration, replacement);
}

function withoutClass(code: string, name: string): string {
  return replaceDeclaration(code, name, stub(name));
}

/** Puts in their place functions that say why they are missing. */
export const withoutUnusedFeatures: Plugin = {
  name: 'without-unused-features',
  apply: 'build',
  load: (id) =>
    IDLE[pathOf(id)] ??
    UNUSED[pathOf(id)]
      ?.map((name) => `export ${stub(name)}`)
      .concat('export {};')
      .join('\n'),
  transform(code, id) {
    const idle = IDLE_FUNCTIONS[pathOf(id)];
    if (idle) return replaceDeclaration(code, idle, `/* @__NO_SIDE_EFFECTS__ */ function ${idle}() {}`);
    return UNUSED_CLASSES[pathOf(id)]?.reduce(withoutClass, code);
  },
};

/** A module is in one chunk, with all that any page uses of it. A game only inflates, so it gets its own copy of fflate. */
export const onlyInflate: Plugin = {
  name: 'only-inflate',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^fflate$/ },
    async handler(source, importer) {
      const found = importer?.includes('/src/transport/') && (await this.resolve(source, importer));
      return found ? { ...found, id: `${found.id}?inflate` } : null;
    },
  },
};
