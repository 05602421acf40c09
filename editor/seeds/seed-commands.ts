// What can be done with one seed.
import { Box, CookingPot, Link, Play } from 'lucide';
import type { IconNode } from 'lucide';
import { rowOf } from '../../runtime/content/catalog.ts';
import { documentFile } from '../../runtime/content/files.ts';
import { sceneDocument } from '../../runtime/content/resolve-scene.ts';
import { linkWith } from '../../runtime/player/link.ts';
import type { MapSource } from '../analysis/seeds/seed-survey.ts';
import type { OpenScene } from '../scene/open-scene.ts';
import type { Editor } from '../shell/editor.ts';

interface SeedCommand {
  label: string;
  icon: IconNode;
  /** Pressed in the gallery. */
  key: string;
  enabled?(source: MapSource): boolean;
  run(editor: Editor, source: MapSource, seed: string): unknown;
}

function sceneNameOf({ catalog, level }: MapSource): string {
  return rowOf(catalog.rows('level', 'levels'), level).scene;
}

export function hasGenerator(source: MapSource): boolean {
  const { nodes } = sceneDocument(source.catalog, sceneNameOf(source));
  return nodes.some((node) => source.game.generate?.(node, '') !== undefined);
}

function sceneAt({ scenes }: Editor, source: MapSource, seed: string): OpenScene {
  const scene = scenes.of(documentFile(source.game.id, sceneNameOf(source)));
  scene.look({ seed });
  return scene;
}

export const openIn3d: SeedCommand = {
  label: 'Open in 3D',
  icon: Box,
  key: 'Enter',
  run: (editor, source, seed) => editor.open({ file: sceneAt(editor, source, seed).file, view: 'scene' }),
};

export const SEED_COMMANDS: readonly SeedCommand[] = [
  openIn3d,
  {
    label: 'Play',
    icon: Play,
    key: 'g',
    async run({ docks, play }, { game, level }, seed) {
      docks.show('game');
      play.playLevel(game.id, level, seed);
      await docks.focus('game');
    },
  },
  {
    label: 'Bake…',
    icon: CookingPot,
    key: 'b',
    enabled: hasGenerator,
    async run(editor, source, seed) {
      const { COMMANDS } = await import('../scene/tree/scene-commands.ts');
      await COMMANDS['bake-level']({ editor, scene: sceneAt(editor, source, seed), ids: [] });
    },
  },
  {
    label: 'Copy link',
    icon: Link,
    key: 'l',
    async run({ output }, { game, level }, seed) {
      const link = new URL(`index.html${linkWith('', { game: game.id, level, map: seed })}`, location.href);
      await navigator.clipboard.writeText(link.href);
      output.tell(`Copied the link to seed ${seed}. It plays the site's content, without your draft.`);
    },
  },
];
