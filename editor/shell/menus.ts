import { importAsset } from '../files/desktop-files.ts';
import { fileActions, newDocument } from '../files/file-actions.ts';
import { modelActions } from '../games/registry.ts';
import { discard, exportSource, importSource, save } from '../home/home-actions.ts';
import { playActions, runActions } from '../play/play-actions.ts';
import type { Project } from '../project/project.ts';
import { releaseActions } from '../release/release-actions.ts';
import {
  ANIMATION_MENU,
  clipActions,
  timelineActions,
  trackActions,
} from '../scene/animation/animation-actions.ts';
import { sceneActions } from '../scene/tree/scene-actions.ts';
import { cameraActions, gizmoActions, modeActions } from '../scene/viewport/viewport-actions.ts';
import { sheetActions } from '../sheets/sheet-actions.ts';
import { arrangeActions, cellActions, clipboardActions } from '../table/cell-actions.ts';
import { rowActions, rowReferenceActions } from '../table/row-actions.ts';
import type { Action } from './action.ts';
import { bakeActions } from './bake-actions.ts';
import { palette, quickOpen, searchAll, shortcuts } from './finders.ts';
import {
  dockActions,
  layoutActions,
  openMenu,
  redo,
  switchTheme,
  tabActions,
  themeActions,
  undo,
} from './shell-actions.ts';

export type Menu = readonly (readonly Action[])[];

/** The menu bar: groups of actions under each title. A game brings actions of its own when it arrives. */
export function menusOf(project: Project): Record<string, Menu> {
  return {
    File: [
      [newDocument, importAsset, quickOpen],
      [save, discard],
      fileActions,
      sheetActions,
      [importSource, exportSource],
      releaseActions,
    ],
    Edit: [
      [undo, redo],
      rowActions,
      rowReferenceActions,
      [searchAll],
      [...Object.values(modelActions), ...bakeActions(project)],
    ],
    View: [dockActions, tabActions, layoutActions, themeActions],
    Table: [clipboardActions, cellActions, arrangeActions],
    Scene: [...sceneActions, [clipActions.add, trackActions.keyNodes]],
    Viewport: [modeActions, gizmoActions, cameraActions],
    Run: [playActions, ...runActions],
    Help: [[palette, shortcuts]],
  };
}

/** An action that stands in a menu is in the palette and has its keys too. */
export function actionsOf(project: Project): Action[] {
  return [
    ...new Set([...Object.values(menusOf(project)), ANIMATION_MENU].flat(2)),
    ...Object.values(timelineActions),
    switchTheme,
    openMenu,
  ];
}
