import { documentFile, folderOf } from '../../../../runtime/content/files.ts';
import { childOf, listAt } from '../../../../runtime/content/pointer.ts';
import { freeName } from '../../../project/edits/blank.ts';
import { Field } from '../../../project/edits/field.ts';
import type { Project } from '../../../project/project.ts';
import { idsOfKind } from '../../../project/references.ts';
import { Refused } from '../../../project/refused.ts';

function recipeTables(project: Project, file: string): Field[] {
  const index = project.document(documentFile(folderOf(file), 'game'))?.source;
  return listAt(childOf(index, 'kinds'), 'recipe').map((name) =>
    Field.root(project, documentFile(folderOf(file), String(name))).child('rows'),
  );
}

/** The row that buys a plant's tier. It is found in the text, so that it can be mended while it has errors. */
export function recipeOf(plant: Field, tier: number): Field | undefined {
  const buys = (output: Field): boolean =>
    output.child('item').value === plant.child('id').value && output.child('level').value === tier;
  return recipeTables(plant.project, plant.file)
    .flatMap(({ children }) => children)
    .find((recipe) => buys(recipe.child('output')));
}

/** It starts at the price of the tier before, or else at one of the first resource. */
export function addRecipe(plant: Field, tier: number): void {
  const { project, file } = plant;
  const [table] = recipeTables(project, file);
  if (!table) throw new Refused('The game lists no table of recipes.');
  const item = String(plant.child('id').value);
  const id = freeName(`${item}-${tier}`, new Set(idsOfKind(project, file, 'recipe')));
  const inputs = recipeOf(plant, tier - 1)?.child('inputs').value ?? [
    { item: idsOfKind(project, file, 'resource')[0] },
  ];
  const value = { id, inputs, output: { item, level: tier } };
  project.edit(`Add recipe ${id}`, [
    { op: 'insert', file: table.file, path: ['rows', table.children.length], value },
  ]);
}
