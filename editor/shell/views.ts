import {
  Braces,
  Dices,
  File,
  FileBox,
  Image,
  Languages,
  SlidersHorizontal,
  Table2,
  Box,
  Workflow,
} from 'lucide';
import type { IconNode } from 'lucide';
import type { CheckedDocument } from '../../runtime/content/document.ts';
import { isAssetFile } from '../../runtime/content/files.ts';
import { isSceneSchema } from '../../runtime/content/link.ts';
import { childOf } from '../../runtime/content/pointer.ts';
import { gameViews, wavesViews } from '../games/registry.ts';
import { assetKind } from '../project/assets/asset-kinds.ts';
import type { Project } from '../project/project.ts';
import type { EditorElement } from './editor-element.ts';
import type { Destination } from './editor.ts';

export interface DocumentView extends EditorElement {
  file: string;
  /** Goes to a place in the file and takes the focus. */
  reveal(destination: Destination): void | Promise<void>;
}

export interface ViewKind {
  id: string;
  label: string;
  icon: IconNode;
  accepts(document: CheckedDocument | undefined): boolean;
  load(): Promise<new () => DocumentView>;
}

export function isTable(document: CheckedDocument | undefined): boolean {
  return document?.schema?.properties?.rows !== undefined && Array.isArray(childOf(document.source, 'rows'));
}

/** A file opens in the first view that accepts it, so a view for one schema goes at the top. */
const VIEWS: readonly ViewKind[] = [
  {
    id: 'scene',
    label: '3D',
    icon: Box,
    accepts: (document) => isSceneSchema(document?.schemaName),
    load: async () => (await import('../scene/viewport/scene-view.ts')).SceneView,
  },
  ...wavesViews,
  {
    id: 'strings',
    label: 'Strings',
    icon: Languages,
    accepts: (document) => document?.schemaName === 'strings' && isTable(document),
    load: async () => (await import('../strings/strings-view.ts')).StringsView,
  },
  {
    id: 'table',
    label: 'Table',
    icon: Table2,
    accepts: isTable,
    load: async () => (await import('../table/table-view.ts')).TableView,
  },
  ...gameViews,
  {
    id: 'loot',
    label: 'Loot',
    icon: Dices,
    accepts: (document) => document?.schemaName === 'loot' && isTable(document),
    load: async () => (await import('../loot/loot-view.ts')).LootView,
  },
  {
    id: 'recipes',
    label: 'Graph',
    icon: Workflow,
    accepts: (document) => document?.schemaName === 'recipes' && isTable(document),
    load: async () => (await import('../recipes/recipes-view.ts')).RecipesView,
  },
  {
    id: 'form',
    label: 'Form',
    icon: SlidersHorizontal,
    // A table has a form too when it has fields beside its rows, as strings have a language.
    accepts: (document) =>
      Object.entries(document?.schema?.properties ?? {}).some(
        ([key, inner]) => key !== 'rows' && inner['x-widget'] !== 'hidden',
      ),
    load: async () => (await import('../inspector/form-view.ts')).FormView,
  },
  {
    id: 'json',
    label: 'JSON',
    icon: Braces,
    accepts: (document) => document?.parsed !== undefined,
    load: async () => (await import('../json/json-view.ts')).JsonView,
  },
  {
    id: 'bytes',
    label: 'File',
    icon: File,
    accepts: (document) => document?.parsed === undefined,
    load: async () => (await import('../files/asset-view.ts')).AssetView,
  },
];

export function viewsOf(project: Project, file: string): ViewKind[] {
  return VIEWS.filter((view) => view.accepts(project.document(file)));
}

export function fileIcon(project: Project, file: string): IconNode {
  if (isAssetFile(file)) return assetKind(file) === 'model' ? FileBox : Image;
  return isSceneSchema(project.document(file)?.schemaName) ? Box : (viewsOf(project, file)[0]?.icon ?? File);
}
