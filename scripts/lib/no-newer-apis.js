// An ESLint rule: the app calls nothing that one of the oldest browsers lacks.
import { compatData, lacking, newerMembers } from './oldest-browsers.js';

/** @typedef {{ name: { name: string }, parent: { name: { name?: string } } }} Attribute */

const NEWER = newerMembers();
const NAMES = new Set(NEWER.map(({ member }) => member));

/**
 * The names of a type and of all that it extends.
 * @param {import('typescript').Type} type
 * @returns {string[]}
 */
function lineage(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(lineage);
  const name = type.getSymbol()?.name.replace(/^Readonly|Constructor$/g, '') ?? [];
  return [name, (type.getBaseTypes() ?? []).flatMap(lineage)].flat();
}

/** @type {import('eslint').Rule.RuleModule} */
export const noNewerApis = {
  meta: { type: 'problem' },
  create({ sourceCode, report }) {
    const { program, getTypeAtLocation } = sourceCode.parserServices;
    /** @type {(node: import('estree').Node, name: string, browsers: string[]) => void} */
    const refuse = (node, name, browsers) => {
      if (browsers.length > 0) report({ node, message: `${name} is missing from ${browsers.join(', ')}.` });
    };
    /** @type {(node: import('estree').Identifier, receiver: string, types?: string[]) => void} */
    const check = (node, receiver, types = []) => {
      const found = NEWER.find(
        ({ owner, member, isStatic }) =>
          member === node.name && (owner === receiver || (!isStatic && types.includes(owner))),
      );
      if (found) refuse(node, `${found.owner}.${found.member}`, found.browsers);
    };
    return {
      MemberExpression({ object, property, computed }) {
        if (computed || property.type !== 'Identifier' || !NAMES.has(property.name)) return;
        const type = program.getTypeChecker().getApparentType(getTypeAtLocation(object).getNonNullableType());
        check(property, sourceCode.getText(object), lineage(type));
      },
      /** @param {import('estree').Node} node */
      JSXAttribute(node) {
        const { elements, global_attributes } = compatData().html;
        const attribute = /** @type {Attribute} */ (/** @type {unknown} */ (node));
        const [tag = '', name] = [attribute.parent.name.name, attribute.name.name];
        const known = elements?.[tag];
        if (known) refuse(node, name, lacking(known[name.toLowerCase()] ?? global_attributes?.[name.toLowerCase()]));
      },
      'Program:exit'() {
        const { through = [], variables = [] } = sourceCode.scopeManager.globalScope ?? {};
        for (const reference of [...through, ...variables.flatMap(({ references }) => references)]) {
          const { identifier } = reference;
          const isValue = !('isValueReference' in reference) || reference.isValueReference;
          if (isValue && identifier.type === 'Identifier') check(identifier, 'Window');
        }
      },
    };
  },
};
