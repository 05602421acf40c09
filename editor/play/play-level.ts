import { Clapperboard } from 'lucide';
import { folderOf, localName } from '../../runtime/content/files.ts';
import { capitalised } from '../../runtime/content/wording.ts';
import { usesOf } from '../project/references.ts';
import { Refused } from '../project/refused.ts';
import type { OpenScene } from '../scene/open-scene.ts';
import type { Action } from '../shell/action.ts';
import type { Editor } from '../shell/editor.ts';
import { askText } from '../ui/dialogs.ts';
import { addLevel, levelsOn, selectedLevel, soundCatalog } from './levels.ts';

async function offerLevel(scene: OpenScene): Promise<string | undefined> {
  const { project, file, name } = scene;
  const [use] = usesOf(project, file, [[]]);
  if (use) throw new Refused(`${name} is no level, but a part of ${localName(use.file)}. F5 plays the game.`);
  const stem = name.slice(name.lastIndexOf('/') + 1).replaceAll(/[-_]/g, ' ');
  let level: string | undefined;
  await askText({
    title: 'Add a level for this scene',
    label: 'Name that players see',
    value: capitalised(stem),
    help: `No level uses ${name} yet. This adds a row to the levels, and its name to the English strings.`,
    confirm: 'Add and play',
    submit: (title) => void (level = addLevel(scene, title)),
  });
  return level;
}

async function levelOf({ project, play }: Editor, scene: OpenScene): Promise<string | undefined> {
  const levels = levelsOn(soundCatalog(project, scene.file), scene.name);
  return levels.find((id) => id === play.setup.level) ?? levels[0] ?? offerLevel(scene);
}

export const playLevel: Action = {
  id: 'play.level',
  label: 'Play the open level',
  icon: Clapperboard,
  shortcuts: ['F6', '$mod+Alt+Enter'],
  enabled: ({ project, selection, scenes }) =>
    scenes.current?.game !== undefined || selectedLevel(project, selection) !== undefined,
  async run(editor) {
    const { project, selection, scenes, play, docks } = editor;
    const { file = '' } = selection;
    const scene = scenes.current;
    soundCatalog(project, file);
    const level = scene ? await levelOf(editor, scene) : selectedLevel(project, selection);
    if (level === undefined) return;
    docks.show('game');
    play.playLevel(folderOf(file), level, scene?.viewing.seed);
    // The viewport's keys are also the game's, and this is pressed to play.
    await docks.focus('game');
  },
};
