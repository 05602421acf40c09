import { html } from 'lit';
import { ArrowUp, Check } from 'lucide';
import type { IconNode } from 'lucide';
import type { Recipe } from '../../../../content/generated/types.ts';
import { icon } from '../../../../stage/icon.ts';
import { countOf } from '../../career/materials.ts';
import { payment } from '../../career/upgrades.ts';
import type { Desk } from './desk.ts';
import { chip, unseen } from './parts.ts';
import './recipe.css';

async function buy({ menu, content, go }: Desk, { id, output }: Recipe): Promise<void> {
  const isBought = await menu.page?.progress.buy(content, id);
  if (isBought) menu.session.parts.sound.hear({ type: 'purchase', ...output });
  go({ bought: isBought ? output.item : undefined });
}

interface Sale {
  shape: IconNode;
  label: string;
  /** Read out after the label. */
  name?: string;
  press: () => unknown;
}

/** The button is never disabled: it keeps the focus after a purchase, and says what is wrong when pressed in vain. */
export function priceTag(
  desk: Desk,
  recipe: Recipe | undefined,
  { shape, label, name = '', press }: Sale,
): unknown {
  const { host, profile } = desk;
  const canPay = recipe && payment(profile, recipe);
  const price = recipe?.inputs.map(({ item, count }) => {
    const held = countOf(profile.materials, item);
    const [have, need] = [host.strings.figure(held), host.strings.figure(count)];
    return held < count ? chip(desk, item, `${have}/${need}`, 'lacking') : chip(desk, item, need);
  });
  // The second click of a double click would land on the next level's recipe.
  const onClick = ({ detail }: MouseEvent): unknown => detail < 2 && press();
  return html`<div class="recipe">
    <ul>
      ${price}
    </ul>
    <button
      class="button ${canPay ? 'primary' : ''}"
      aria-disabled=${canPay ? 'false' : 'true'}
      @click=${onClick}
    >
      ${icon(recipe ? shape : Check)} ${label} ${unseen(name)}
    </button>
  </div>`;
}

export function recipeView(desk: Desk, recipe: Recipe | undefined, label: string, name: string): unknown {
  return priceTag(desk, recipe, {
    shape: ArrowUp,
    label: recipe ? label : desk.text('workshop.complete'),
    name,
    press: () => recipe && buy(desk, recipe),
  });
}
