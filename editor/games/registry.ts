import type { CreateSceneTools } from '../scene/scene-tools.ts';

/** The editor's half of each game that has one, loaded when one of its scenes opens. */
export const editorGames: Readonly<Record<string, () => Promise<{ sceneTools: CreateSceneTools }>>> = {
  'monster-block': () => import('./monster-block/scene-tools.ts'),
};
