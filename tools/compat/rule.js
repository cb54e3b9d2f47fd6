// An ESLint rule. Vite lowers syntax for the oldest browsers, but not built-ins or Lit's CSS.
import { createRequire } from 'node:module';
import { cssFeatures } from './css.js';
import { features, lacking } from './support.js';

const { optional } = createRequire(import.meta.url)('../oldest-browsers.json');
const { api, javascript } = features;

const global = (name) => javascript.builtins[name] ?? api[name] ?? api.Window[name];

/** TypeScript has `ReadonlyArray` and `ArrayConstructor` where MDN has `Array`. */
const plain = (name) =>
  name?.replace(/^Readonly|Constructor$/, '').replace(/.+Iterator$|IteratorObject/, 'Iterator');

function member(owner, name) {
  const table = javascript.builtins[owner] ?? api[owner];
  return table?.[name] ?? table?.[`${name}_static`];
}

export default {
  meta: { type: 'problem' },
  create(context) {
    const services = context.sourceCode.parserServices;
    const builtIn = (node) =>
      services
        .getSymbolAtLocation?.(node)
        ?.declarations?.find((found) =>
          services.program.isSourceFileDefaultLibrary(found.getSourceFile()),
        );

    function check(node, name, feature) {
      const browsers = lacking(feature, name).join(', ');
      if (!browsers || name in optional || name.split(':')[0] in optional) return;
      const remedy = 'If the game plays without it, say how in tools/oldest-browsers.json.';
      context.report({ node, message: `${name} is missing from ${browsers}. ${remedy}` });
    }

    return {
      'MemberExpression[computed=false]'({ object, property }) {
        const declaration = builtIn(property);
        if (!declaration) return;
        const type = services.getTypeAtLocation(object).getNonNullableType();
        // A mixin's members are listed under the interfaces that have it.
        const owners = [declaration.parent.name?.text, type.symbol?.name, object.name, 'Element'];
        const owner = owners.map(plain).find((name) => member(name, property.name));
        if (owner) check(property, `${owner}.${property.name}`, member(owner, property.name));
      },
      'CallExpression > Identifier.callee, NewExpression > Identifier.callee, MemberExpression > Identifier.object'(
        node,
      ) {
        if (builtIn(node)) check(node, node.name, global(node.name));
      },
      'Literal[regex]'(node) {
        const { pattern, flags } = node.regex;
        if (/\(\?<[=!]/.test(pattern))
          check(node, '(?<=)', javascript.regular_expressions.lookbehind_assertion);
        if (flags.includes('v')) check(node, '//v', javascript.builtins.RegExp.unicodeSets);
      },
      'TaggedTemplateExpression[tag.name="css"]'(node) {
        const css = node.quasi.quasis.map(({ value }) => value.raw).join('');
        for (const [name, feature] of new Map(cssFeatures(css))) check(node.tag, name, feature);
      },
    };
  },
};
