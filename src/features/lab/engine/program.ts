import { parse, type AnyNode, type Node, type Program as Tree, type Token } from 'acorn';
import { fullAncestor, simple } from 'acorn-walk';
import { CodeError } from './definition.js';

/** A pupil's code made ready to run, with every line where it was. */
export interface Program {
  /** A script whose value is the strategy. */
  script: string;
  /** The line on which the strategy begins. */
  line: number;
  /** Whether the code can be seen to use a name, such as `rollNumber`. */
  uses(name: string): boolean;
  /** The names that it unpacks with a default, and so may ask for in vain. */
  optional: string[];
}

/** The script counts each running loop's laps in this global array, by line. */
export const LAPS = '__laps';
const RESULT = '__strategy';

/** Replaces the text from `start` to `end`. */
type Edit = [start: number, end: number, text: string];

const lineOf = (node: Node) => node.loc?.start.line ?? 1;

function read(source: string, onToken: Token[]): Tree {
  try {
    return parse(source, {
      ecmaVersion: 'latest',
      allowImportExportEverywhere: true,
      locations: true,
      preserveParens: true,
      onToken,
    });
  } catch (error) {
    const [, detail, line] = /^(.*) \((\d+):\d+\)$/s.exec((error as Error).message) ?? [];
    throw new CodeError({ kind: 'syntax', detail, line: Number(line) || undefined });
  }
}

const isFunction = (node: AnyNode): boolean =>
  node.type === 'ParenthesizedExpression'
    ? isFunction(node.expression)
    : /Function/.test(node.type);

/** Something at the top level that may be the strategy, and the edit that lets `name` reach it. */
interface Candidate {
  node: AnyNode;
  name: string;
  edit?: Edit;
}

function candidatesIn(statement: AnyNode, index: number): Candidate[] {
  const unnamed = (node: AnyNode): Candidate[] => {
    const name = RESULT + index;
    return [{ node, name, edit: [statement.start, node.start, `;var ${name} = `] }];
  };
  switch (statement.type) {
    case 'FunctionDeclaration':
      return statement.id ? [{ node: statement, name: statement.id.name }] : [];
    case 'VariableDeclaration':
      return statement.declarations.flatMap(({ id, init }) =>
        id.type === 'Identifier' && init ? { node: init, name: id.name } : [],
      );
    case 'ExportDefaultDeclaration':
      return unnamed(statement.declaration);
    case 'ExportNamedDeclaration': {
      const { start, declaration } = statement;
      if (!declaration) return [];
      const edit: Edit = [start, declaration.start, ''];
      return candidatesIn(declaration, index).map((candidate) => ({ ...candidate, edit }));
    }
    case 'ExpressionStatement': {
      const { expression } = statement;
      // Such as `game.strategy = …`, from a page that embeds the game.
      const assigned = expression.type === 'AssignmentExpression';
      return unnamed(assigned ? expression.right : expression);
    }
    default:
      return [];
  }
}

/** The engine cannot tell which loop it was stopped in, so each loop counts its laps. */
function lapCounters(tree: Tree): Edit[] {
  const [openings, closings]: [Edit[], Edit[]] = [[], []];
  fullAncestor(tree, (node, _, ancestors) => {
    if (!/^(For|While|DoWhile)/.test(node.type) || !('body' in node)) return;
    const body = node.body as Node;
    const labelled = ancestors.at(-2);
    const { start, end } = labelled?.type === 'LabeledStatement' ? labelled : node;
    const laps = `${LAPS}[${lineOf(node)}]`;
    // The walk is inside out, and an outer loop opens first and closes last.
    openings.unshift([start, start, `{${laps}=0;try{`], [body.start, body.start, `{${laps}++;`]);
    closings.push([body.end, body.end, '}'], [end, end, `}finally{${laps}=0}}`]);
  });
  return [...closings, ...openings];
}

function apply(source: string, edits: Edit[]): string {
  let [text, at] = ['', 0];
  for (const [start, end, replacement] of [...edits].sort(([a], [b]) => a - b)) {
    text += source.slice(at, start) + replacement + source.slice(start, end).replace(/.+/g, '');
    at = Math.max(at, end);
  }
  return text + source.slice(at);
}

/** What a word processor, a phone or a Chinese keyboard makes of the signs that were typed. */
const TYPED_FOR: [RegExp, string][] = [
  [/[“”„]/g, '"'],
  [/[‘’]/g, "'"],
  [/[–−‐]|\B—\B/g, '-'],
  [/—/g, '--'],
  [/≤/g, '<='],
  [/≥/g, '>='],
  [/≠/g, '!='],
  [/⇒/g, '=>'],
  [/×/g, '*'],
  [/。/g, '.'],
  [/《/g, '<'],
  [/》/g, '>'],
  [/【/g, '['],
  [/】/g, ']'],
  [/[\u200b\u200e\u200f]/g, ''],
];

const straightened = (typed: string) =>
  TYPED_FOR.reduce(
    (text, [sign, meant]) => text.replace(sign, meant),
    typed.replace(/[！-～]/g, (wide) => wide.normalize('NFKC')),
  );

/**
 * Finds the strategy in code as people write it. Throws a `CodeError`, and runs nothing. Code that
 * parses as it stands keeps its curly quotes, which may be in its strings.
 */
export function prepare(typed: string): Program {
  try {
    return prepareAsIs(typed);
  } catch {
    return prepareAsIs(straightened(typed));
  }
}

/** Whether a function expects its numbers one by one, as in `(pool, score)` or `(pool)`. */
function takesNumbers(node: AnyNode, source: string): boolean {
  if (node.type === 'ParenthesizedExpression') return takesNumbers(node.expression, source);
  if (!('params' in node)) return false;
  const [first, second] = node.params.filter(({ type }) => /Identifier|ObjectPattern/.test(type));
  const isPool = first?.type === 'Identifier' && first.name === 'pool';
  return second !== undefined || (isPool && !/\bpool\s*[.[]/.test(source));
}

function prepareAsIs(typed: string): Program {
  // A function with no name cannot begin a statement.
  const source = typed.replace(/function(?=\s*\()/g, (word, at: number) =>
    /^(\s|\/\/.*\n|\/\*([^*]|\*(?!\/))*\*\/)*$/.test(typed.slice(0, at)) ? `_ = ${word}` : word,
  );
  const tokens: Token[] = [];
  const tree = read(source, tokens);
  const words = tokens.map(({ start, end }) => source.slice(start, end).replace(/['"`]/g, ''));
  const count = (name: string) => words.filter((word) => word === name).length;

  const candidates = tree.body.flatMap(candidatesIn).reverse();
  const functions = candidates.filter(({ node }) => isFunction(node));
  const chosen =
    candidates.find(({ name }) => name === 'strategy') ??
    // A function that something else calls is a helper.
    functions.find(({ name }) => count(name) <= 1) ??
    functions[0] ??
    candidates[0];
  if (!chosen) throw new CodeError({ kind: 'no-function' });

  const line = lineOf(chosen.node);
  if (takesNumbers(chosen.node, source)) throw new CodeError({ kind: 'arguments', line });

  const unpacked = new Set<string>();
  const optional: string[] = [];
  simple(tree, {
    ObjectPattern({ properties }) {
      for (const part of properties) {
        if (part.type !== 'Property') continue;
        const name = source.slice(part.key.start, part.key.end);
        if (part.shorthand) unpacked.add(name);
        if (part.value.type === 'AssignmentPattern') optional.push(name);
      }
    },
  });
  const edits = [...lapCounters(tree), ...(chosen.edit ? [chosen.edit] : [])];
  return {
    script: `${apply(source, edits)}\n;${chosen.name}`,
    line,
    optional,
    uses: (name) => count(name) > (unpacked.has(name) ? 1 : 0),
  };
}
