import { ChartNoAxesGantt, PersonStanding, Star } from 'lucide';
import type { OptionsForm } from '../play/options-form.ts';
import type { CreateSceneTools } from '../scene/scene-tools.ts';
import type { Action } from '../shell/action.ts';
import type { ViewKind } from '../shell/views.ts';

/** The editor's half of each game that has one, loaded when one of its scenes opens. */
export const editorGames: Readonly<Record<string, () => Promise<{ sceneTools: CreateSceneTools }>>> = {
  'hex-defense': () => import('./hex-defense/scene-tools.ts'),
  'lawn-defense': () => import('./lawn-defense/scene-tools.ts'),
  'monster-block': () => import('./monster-block/scene-tools.ts'),
};

/** For setup options that deserve more than the schema's form. */
export const optionsForms: Readonly<Record<string, () => Promise<OptionsForm>>> = {
  'lawn-defense': async () => (await import('./lawn-defense/upgrade-form.ts')).upgradeForm,
};

/** What a game can do with a rigged model. Each is in the Edit menu, and in the view of such a file. */
export const modelActions: Readonly<Record<string, Action>> = {
  'monster-block': {
    id: 'monster-block.character',
    label: 'Replace a character’s model…',
    icon: PersonStanding,
    enabled: ({ project }) => project.report.folders.has('monster-block'),
    run: async (editor) =>
      (await import('./monster-block/character/replace-character.ts')).replaceCharacter(editor),
  },
};

function wavesView(schema: string, load: ViewKind['load']): ViewKind {
  return {
    id: 'waves',
    label: 'Waves',
    icon: ChartNoAxesGantt,
    accepts: (document) => document?.schemaName === schema,
    load,
  };
}

/** A table of waves opens in its game's kind of `WavesView`. */
export const wavesViews: readonly ViewKind[] = [
  wavesView('hex-defense/waves', async () => (await import('./hex-defense/waves-view.ts')).HexWaves),
  wavesView('lawn-defense/waves', async () => (await import('./lawn-defense/waves-view.ts')).LawnWaves),
];

/** Tabs beside a table's own. */
export const gameViews: readonly ViewKind[] = [
  {
    id: 'tiers',
    label: 'Tiers',
    icon: Star,
    accepts: (document) => document?.schemaName === 'lawn-defense/plants',
    load: async () => (await import('./lawn-defense/tiers/tiers-view.ts')).TiersView,
  },
];
