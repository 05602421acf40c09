import { html, nothing } from 'lit';
import { ChevronLeft, ChevronRight, Sprout } from 'lucide';
import type { IconNode } from 'lucide';
import { MathUtils, Vector3 } from 'three';
import { rowOf } from '../../../../content/catalog.ts';
import { iconButton } from '../../../../player/menus/menu-parts.ts';
import type { Frame } from '../../../../player/presentation.ts';
import type { Layer } from '../../../../scene/layer.ts';
import { catchUp } from '../../../../scene/motion.ts';
import { activeCheats, cheatsOf } from '../../career/cheats.ts';
import { feedTree, fertiliser, tipsTold, treeOf } from '../../career/tree.ts';
import { playCheats } from '../../view/cheat-view.ts';
import { cheatBoard } from './cheat-board.ts';
import type { Desk, Screen } from './desk.ts';
import { placePage } from './parts.ts';
import { priceTag } from './recipe.ts';
import { Showcase } from './showcase.ts';
import './tree.css';

const GROWTH_HALF_LIFE_SECONDS = 0.3;
const VISITOR_DEGREES = -25;
/** What a cheat leaves behind is shown over and over, this far to the visitor's left and in front of it. */
const REMAINS = { everySeconds: 4, stillSeconds: 2, offset: new Vector3(-0.6, 0, 0.4) };

function growthOf({ content, profile }: Desk): number {
  return tipsTold(content, profile).length / Math.max(1, treeOf(content).rows.length);
}

class Tree implements Screen {
  readonly #showcase = new Showcase();
  /** How many tips before the newest the bubble shows. */
  #back = 0;
  #growth: number;
  #lastSeconds = Infinity;

  constructor(desk: Desk) {
    this.#growth = growthOf(desk);
  }

  page(desk: Desk): unknown {
    const { host, content, profile, text } = desk;
    const { rows, firstMetres, metresPerFeeding } = treeOf(content);
    const told = tipsTold(content, profile);
    const tip = told.at(-1 - this.#back);
    const word = cheatsOf(content).find(({ id }) => id === tip?.cheat)?.word ?? '';
    const recipe = fertiliser(content, profile);
    const wisdom = text('tree.tips', { known: told.length, all: rows.length });
    const leaves = html`<div class="leafing">
      ${this.#leaf(desk, ChevronLeft, 'tree.earlier', 1)} ${this.#leaf(desk, ChevronRight, 'tree.later', -1)}
    </div>`;
    return placePage(
      desk,
      { look: 'tree', title: 'place.tree' },
      html`<div class="booth">
        ${this.#showcase.render(
          tip ? host.strings.text(tip.text, { word }) : text('tree.hello'),
          told.length > 1 ? leaves : nothing,
        )}
        <div class="counter wood">
          <section class="paper">
            <h2>
              ${text('tree.height', { metres: firstMetres + told.length * metresPerFeeding })}
              <small class="note">${wisdom}</small>
            </h2>
            <progress aria-label=${wisdom} max=${rows.length} value=${told.length}></progress>
            ${priceTag(desk, recipe, {
              shape: Sprout,
              label: text(recipe ? 'tree.feed' : 'tree.grown'),
              press: () => this.#feed(desk),
            })}
          </section>
          ${cheatBoard(desk)}
        </div>
      </div>`,
    );
  }

  draw(desk: Desk, live: Layer, { seconds }: Frame): void {
    const { host, content, profile } = desk;
    const { scene, visitor } = treeOf(content);
    const share = catchUp(Math.max(0, seconds - this.#lastSeconds), GROWTH_HALF_LIFE_SECONDS);
    this.#growth = MathUtils.lerp(this.#growth, growthOf(desk), host.reducedMotion ? 1 : share);
    this.#lastSeconds = seconds;
    const tree = live.place(scene).play('grow', this.#growth);
    this.#showcase.draw(desk, tree, seconds);

    const cheats = activeCheats(content, profile);
    if (cheats.length === 0) return;
    const spot = host.stage.drawing.locate(tree, 'visitor', new Vector3());
    const idleSeconds = host.reducedMotion ? 0 : seconds;
    const zombie = live.place(rowOf(content.zombies, visitor).scene).at(spot);
    playCheats(
      zombie.turn(MathUtils.degToRad(VISITOR_DEGREES)).play('idle', idleSeconds),
      cheats,
      idleSeconds,
    );
    spot.add(REMAINS.offset);
    const age = host.reducedMotion ? REMAINS.stillSeconds : seconds % REMAINS.everySeconds;
    for (const { remains } of cheats)
      if (remains !== undefined) live.place(remains).at(spot).play('play', age);
  }

  /** The tips go round, so neither button is ever dead. */
  #leaf(desk: Desk, shape: IconNode, label: 'tree.earlier' | 'tree.later', step: number): unknown {
    const press = (): void => {
      this.#back = MathUtils.euclideanModulo(this.#back + step, tipsTold(desk.content, desk.profile).length);
      this.#showcase.perform(desk, 'tree-talks', 'talk');
    };
    return iconButton(shape, desk.text(label), press);
  }

  async #feed(desk: Desk): Promise<void> {
    if (!(await desk.change((profile) => feedTree(desk.content, profile)))) return;
    this.#back = 0;
    this.#showcase.perform(desk, 'tree-fed', 'feed', 'talk');
  }
}

export function open(desk: Desk): Screen {
  return new Tree(desk);
}
