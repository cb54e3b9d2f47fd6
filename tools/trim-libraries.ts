import { parseSync, Visitor, type Plugin } from 'vite';

/*
 * A bundler drops unused functions, but not the unused methods of a class or what only they call.
 * These are named here by how their source begins. The package's own build leaves its dependencies
 * whole.
 */

/** PeerJS is published as a bundle, in which each name begins with its module's hash. */
const peerjs = (hash: string) => String.raw`(\(0, )?\$${hash}\$[\w$]+\)?`;

const UNUSED: Record<string, string[]> = {
  '/xstate/dist/': [
    // Saving and describing machines: a match is saved as its log.
    String.raw`(this\.)?(getPersistedSnapshot|restoreSnapshot)\b`,
    String.raw`toJSON\b`,
    String.raw`get (definition|on|events|ownEvents)\(`,
    String.raw`this\.events =`,
    // Inspection.
    String.raw`[\w.]+\._sendInspectionEvent\(`,
    String.raw`(_sendInspectionEvent|inspect):`,
    String.raw`if \((inspect &&|this\.options\.devTools)`,
    String.raw`attachDevTools\(`,
    // History states, routes, and actors spawned by `assign`.
    String.raw`if \(isHistoryNode\(`,
    String.raw`for \(const historyNode of`,
    String.raw`formatRouteTransitions\(`,
    'spawn: createSpawner',
    // Helpers that no machine of ours calls.
    String.raw`(\w+,\s+)+createStateConfig`,
    'extend:',
    String.raw`(provide|microstep|select)\(.*\) \{`,
    String.raw`(can|hasTag|getMeta): machineSnapshot`,
  ],
  '/peerjs/dist/': [
    // Its log, which is off.
    String.raw`${peerjs('257947e92926277a')}\.(log|warn|error)\(`,
    // Audio and video.
    `class ${peerjs('5c1d08c7c57da9a3')}`,
    String.raw`if \([\w.]+\.type === ${peerjs('78455e22dea96b8c')}\.Media`,
    String.raw`(call|_addTracksToConnection|_addStreamToMediaConnection|isUnifiedPlanSupported|toString)\(.*\) \{`,
    // The broker's HTTP interface: we choose our own ids.
    String.raw`this\._api\b`,
    String.raw`listAllPeers\(`,
    // Binary messages, whose channels are closed before they open.
    String.raw`(async )?(_handleChunk|_send_blob|_sendChunks|blobToArrayBuffer|binaryStringToArrayBuffer)\(`,
  ],
};

interface Span {
  start: number;
  end: number;
}

/** Takes out each statement, method and property that begins with one of `starts`. An `else` stays. */
export function trim(code: string, starts: string[], used = new Set<string>()): string {
  const patterns = starts.map((start) => [start, new RegExp(start, 'y')] as const);
  const cuts: (Span & { put: string })[] = [];
  const consider = ({ start }: Span, end: number, put: string) => {
    if (start < (cuts.at(-1)?.end ?? 0)) return;
    const found = patterns.find(([, pattern]) => {
      pattern.lastIndex = start;
      return pattern.test(code);
    });
    if (!found) return;
    used.add(found[0]);
    cuts.push({ start, end, put });
  };
  const members = new Set<Span>();
  const statement = (node: Span) => consider(node, node.end, ';');
  new Visitor({
    ExpressionStatement: statement,
    ClassDeclaration: statement,
    ForOfStatement: statement,
    IfStatement: (node) =>
      node.alternate ? consider(node, node.alternate.start, '') : statement(node),
    MethodDefinition: (node) => consider(node, node.end, ''),
    ObjectExpression({ properties }) {
      for (const property of properties) members.add(property);
    },
    Property(node) {
      if (members.has(node)) consider(node, node.end + Number(code[node.end] === ','), '');
    },
  }).visit(parseSync('library.js', code).program);
  return cuts.reduceRight(
    (text, cut) => text.slice(0, cut.start) + cut.put + text.slice(cut.end),
    code,
  );
}

/** Stops the build where a library no longer has what is listed, so that the list is looked over. */
export function trimLibraries(): Plugin {
  const used = new Set<string>();
  return {
    name: 'dicebowl:trim-libraries',
    apply: 'build',
    transform: {
      filter: { id: new RegExp(Object.keys(UNUSED).join('|')) },
      handler(code, file) {
        const starts = Object.entries(UNUSED).flatMap(([path, list]) =>
          file.includes(path) ? list : [],
        );
        return { code: trim(code, starts, used), map: null };
      },
    },
    generateBundle() {
      const stale = Object.values(UNUSED)
        .flat()
        .filter((start) => !used.has(start));
      if (stale.length > 0) this.error(`No library has ${stale.join(' or ')}`);
    },
  };
}
