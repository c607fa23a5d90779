// Left to itself, the bundler makes ninety files of a game's page. Fewer, larger ones compress better, and each costs
// a request's headers. A group takes its modules with all that they import, unless an earlier group has it.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, type Rolldown } from 'vite';

type Group = Rolldown.CodeSplittingGroup;
type Graph = Rolldown.ChunkingContext;

/** The parts of a system that are fetched separately, each by the modules that it starts from. */
const PARTS = {
  art: ['src/systems/*/art/index.ts'],
  game: ['src/systems/*/index.ts', '../../packages/systems/src/*/rules.ts'],
  blocks: ['../../packages/systems/src/*/blocks/index.ts'],
};

/** Where a system has what the open table borrows. */
const LENT = ['src/systems/*/art/', '../../packages/systems/src/*/looks.ts'];

const FOLDERS = readdirSync(join(import.meta.dirname, 'src/systems')).filter((folder) =>
  rootsOf(folder, PARTS.art).every((root) => existsSync(root)),
);

/** The open table draws with the others' art. That must not count as sharing, or every game would fetch all of it. */
const BORROWER = 'open';
const SYSTEMS = FOLDERS.filter((system) => system !== BORROWER);

/** Parts that are too small for a file of their own: what nearly every page comes to want, and what every table does. */
const WITH_SHELL =
  /web\/index\.html$|web\/src\/((ui|browser)\/(?!no-eval)|transport\/(heartbeat|store|throttle|update-store))|\?inflate/;
const WITH_CONTROLLER =
  /web\/src\/(renderer\/patch|components\/Chat|screens\/game\/.*(draw-position|open-panel|RuleLink|trust))\.tsx?$/;

function fromHere(path: string): string {
  return normalizePath(join(import.meta.dirname, path));
}

function rootsOf(system: string, patterns: readonly string[]): string[] {
  return patterns.map((pattern) => fromHere(pattern.replace('*', system)));
}

/** Every module that those import, however indirectly. */
function importsOf(roots: readonly string[], graph: Graph): Set<string> {
  const found = new Set(roots);
  for (const id of found) for (const each of graph.getModuleInfo(id)?.importedIds ?? []) found.add(each);
  return found;
}

function importedBy(patterns: readonly string[], graph: Graph): Set<string>[] {
  return SYSTEMS.map((system) => importsOf(rootsOf(system, patterns), graph));
}

/** The client's own modules that all of these import, and any that match `extra`. */
function commonTo(name: string, paths: readonly string[], extra?: RegExp): Group {
  let imports: Set<string>[] | undefined;
  return {
    debugName: name,
    name(id, graph) {
      imports ??= paths.map((path) => importsOf([fromHere(path)], graph));
      const isCommon = id.startsWith(fromHere('src/')) && imports.every((ids) => ids.has(id));
      return isCommon || extra?.test(id) ? name : null;
    },
  };
}

/** What several systems use comes first, so that no game needs a file of another system's. */
function groupsFor(part: string, patterns: readonly string[]): [Group, ...Group[]] {
  let inPart: Set<string>[] | undefined;
  let inSystem: Set<string>[] | undefined;
  const shared: Group = {
    debugName: `shared-${part}`,
    name(id, graph) {
      inPart ??= importedBy(patterns, graph);
      inSystem ??= importedBy(Object.values(PARTS).flat(), graph);
      const isShared = inPart.some((ids) => ids.has(id)) && inSystem.filter((ids) => ids.has(id)).length > 1;
      return isShared ? `shared-${part}` : null;
    },
    // Every system imports the index of icons, but uses few of them.
    minShareCount: 2,
  };
  const own = [...SYSTEMS, BORROWER].map((system): Group => {
    const roots = rootsOf(system, patterns);
    return { name: `${system}-${part}`, test: (id) => roots.includes(id) };
  });
  return [shared, ...own];
}

/** What the open table borrows of a system's art is apart from the rest, which needs some of that system's rules. */
function scenery(): Group {
  let borrowed: Set<string> | undefined;
  return {
    debugName: 'scenery',
    name(id, graph) {
      borrowed ??= importsOf(rootsOf(BORROWER, PARTS.art), graph);
      const lender = SYSTEMS.find((system) => rootsOf(system, LENT).some((start) => id.startsWith(start)));
      return lender && borrowed.has(id) ? `${lender}-scenery` : null;
    },
  };
}

/** One file for what would be several, since they are nearly always fetched together. */
function together(name: string, ...groups: Group[]): Group {
  const has = ({ name: nameOf }: Group, id: string, graph: Graph): unknown =>
    typeof nameOf === 'function' && nameOf(id, graph);
  return {
    ...groups[0],
    debugName: name,
    name: (id, graph) => (groups.some((group) => has(group, id, graph)) ? name : null),
  };
}

const [sharedArt, ...ownArt] = groupsFor('art', PARTS.art);
const [sharedGame, ...ownGames] = groupsFor('game', PARTS.game);
const controller = commonTo(
  'controller',
  ['src/screens/game/GameScreen.tsx', 'src/screens/overlay/Overlay.tsx'],
  WITH_CONTROLLER,
);

export const CHUNKS: Group[] = [
  commonTo('shell', ['src/main.tsx'], WITH_SHELL),
  sharedArt,
  scenery(),
  ...ownArt,
  together('controller', sharedGame, controller),
  ...ownGames,
  ...groupsFor('blocks', PARTS.blocks),
  {
    name: 'pixi',
    test: /pixi\.js[\\/].*[\\/](WebGLRenderer|autoDetectRenderer|Graphics|Sprite|(rendering|unsafe-eval)[\\/]init)\.mjs$/,
  },
  commonTo('room', ['src/transport/play.ts']),
  // An invitation asks for both at once, and a browser has only six connections for those and the table's code.
  together(
    'lobby',
    commonTo('import-button', ['src/screens/setup/import/ImportButton.tsx']),
    commonTo('chat', ['src/screens/lobby/chat/index.ts']),
  ),
  // An event's pages chime too, which would otherwise give the sounds a file of their own.
  commonTo('attention', ['src/screens/game/attention.ts']),
  commonTo('open-drawing', ['src/screens/game/open/drawing/index.ts']),
  commonTo('open-panels', ['src/screens/game/open/panels/index.ts']),
];
