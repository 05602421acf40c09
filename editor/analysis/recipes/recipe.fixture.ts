/** From words such as `ore@2*5`: five ore of level 2. */
export const stacks = (text) =>
  text.split(' ').map((word) => {
    const [, item, level = 1, count = 1] = /^([\w-]+)(?:@(\d+))?(?:\*(\d+))?$/.exec(word);
    return { item, level: Number(level), count: Number(count) };
  });

export function recipe(inputs, made) {
  const [output] = stacks(made);
  return { id: output.item, inputs: stacks(inputs), output };
}
