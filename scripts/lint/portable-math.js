// The built-in rules can ban a property but not an operator, and `**` is as unportable as Math.pow.

/** What every JavaScript engine computes to the same bits. */
const PORTABLE = new Set(
  'PI SQRT2 SQRT1_2 abs ceil clz32 floor fround imul max min round sign sqrt trunc'.split(' '),
);

/** @typedef {{ operator?: string, object?: { name?: string }, property?: { name?: string } }} Node */

export const portableMath = {
  /** @param {{ report(problem: { node: Node, message: string }): void }} context */
  create(context) {
    /** @param {Node} node */
    const check = (node) => {
      const isBannedCall = node.object?.name === 'Math' && !PORTABLE.has(node.property?.name ?? '');
      if (isBannedCall || node.operator?.startsWith('**')) {
        context.report({
          node,
          message: 'This would split replays. Use portable-math.ts or a random stream.',
        });
      }
    };
    return { MemberExpression: check, BinaryExpression: check, AssignmentExpression: check };
  },
};
