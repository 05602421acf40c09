import { importAsset } from '../files/desktop-files.ts';
import { fileActions, newDocument } from '../files/file-actions.ts';
import { modelActions } from '../games/registry.ts';
import { discard, exportSource, importSource, save } from '../home/home-actions.ts';
import { playActions, runActions } from '../play/play-actions.ts';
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

/** The menu bar: groups of actions under each title. */
export const MENUS: Record<string, readonly (readonly Action[])[]> = {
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
    [...Object.values(modelActions), ...bakeActions],
  ],
  View: [dockActions, tabActions, layoutActions, themeActions],
  Table: [clipboardActions, cellActions, arrangeActions],
  Scene: [...sceneActions, [clipActions.add, trackActions.keyNodes]],
  Viewport: [modeActions, gizmoActions, cameraActions],
  Run: [playActions, ...runActions],
  Help: [[palette, shortcuts]],
};

/** An action that stands in a menu is in the palette and has its keys too. */
export const ACTIONS: readonly Action[] = [
  ...new Set([...Object.values(MENUS), ANIMATION_MENU].flat(2)),
  ...Object.values(timelineActions),
  switchTheme,
  openMenu,
];
