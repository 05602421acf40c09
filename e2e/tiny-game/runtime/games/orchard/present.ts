import { html, render } from 'lit';
import { rowOf } from '../../content/catalog.ts';
import type { Presentation } from '../../player/presentation.ts';
import { ripeness } from './game.ts';
import type { Content, State } from './game.ts';
import type { Command } from './generated/types.ts';

export const presentation: Presentation<Content, State, Command, never> = {
  start(host) {
    const { run, stage } = host;
    const layer = stage.drawing.addLayer();
    return {
      present() {
        stage.drawing.useSetting(rowOf(run.catalog.rows('level', 'levels'), run.setup.level).scene);
        layer.clear();
        for (const [index, tree] of [...run.content.trees.values()].entries()) {
          layer
            .place(tree.scene, tree.id)
            .at({ x: 2 * index, y: 0, z: 0 })
            .size(1 + ripeness(run.state, tree) / 2);
        }
        const { picture = '' } = run.catalog.document('game', 'game');
        render(
          html`<p class="button"><img alt="Score" src=${host.assetUrl(picture)} /> ${run.state.score}</p>`,
          host.overlay,
        );
      },
      onAction() {
        const trees = [...run.content.trees.values()];
        host.send({ shake: trees.find((tree) => ripeness(run.state, tree) === 1)?.id ?? '' });
        return true;
      },
    };
  },
};
