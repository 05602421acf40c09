import { html, render } from 'lit';
import { rowOf } from '../../content/catalog.ts';
import type { Presentation } from '../../player/presentation.ts';
import type { Command } from './generated/types.ts';
import type { Content } from './rules/content.ts';
import { spotOf } from './rules/planting.ts';
import { ripeness } from './rules/rules.ts';
import type { State } from './rules/rules.ts';

export const presentation: Presentation<Content, State, Command, never> = {
  start(host) {
    const { run, stage } = host;
    const layer = stage.drawing.addLayer();
    return {
      present() {
        stage.drawing.useSetting(rowOf(run.catalog.rows('level', 'levels'), run.setup.level).scene);
        layer.clear();
        for (const tree of run.content.trees.values()) {
          layer
            .place(tree.scene, tree.id)
            .at({ ...spotOf(run.setup.seed, tree), y: 0 })
            .size(1 + ripeness(run.state, tree) / 2);
        }
        const { picture = '' } = run.catalog.document('game', 'game');
        render(
          html`<p class="button">
            <img alt=${host.strings.text('score')} src=${host.assetUrl(picture)} /> ${run.state.score}
          </p>`,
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
