import { html } from 'lit';
import { ArrowUp, Check } from 'lucide';
import type { Recipe } from '../../../../content/generated/types.ts';
import { icon } from '../../../../stage/icon.ts';
import { countOf } from '../../career/materials.ts';
import type { Desk } from './desk.ts';
import { chip, unseen } from './parts.ts';

async function buy({ menu, content, go }: Desk, { id, output }: Recipe): Promise<void> {
  const isBought = await menu.page?.progress.buy(content, id);
  if (isBought) menu.session.parts.sound.hear({ type: 'purchase', ...output });
  go({ bought: isBought ? output.item : undefined });
}

/** The button is never disabled: it keeps the focus after a purchase, and says what is wrong when pressed in vain. */
export function recipeView(desk: Desk, recipe: Recipe | undefined, label: string, name: string): unknown {
  const { host, profile, offers, text } = desk;
  const canPay = offers.includes(recipe?.id ?? '');
  const price = recipe?.inputs.map(({ item, count }) => {
    const held = countOf(profile.materials, item);
    const [have, need] = [host.strings.figure(held), host.strings.figure(count)];
    return held < count ? chip(desk, item, `${have}/${need}`, 'lacking') : chip(desk, item, need);
  });
  // The second click of a double click would land on the next level's recipe.
  const press = ({ detail }: MouseEvent): unknown => recipe && detail < 2 && buy(desk, recipe);
  return html`<div class="recipe">
    <ul>
      ${price}
    </ul>
    <button
      class="button ${canPay ? 'primary' : ''}"
      aria-disabled=${canPay ? 'false' : 'true'}
      @click=${press}
    >
      ${icon(recipe ? ArrowUp : Check)} ${recipe ? label : text('workshop.complete')} ${unseen(name)}
    </button>
  </div>`;
}
