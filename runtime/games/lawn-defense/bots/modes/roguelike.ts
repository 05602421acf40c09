import { best } from '../../../../sim/best.ts';
import { pick } from '../../../../sim/random.ts';
import type { Battle } from '../../rules/battle.ts';
import { battleOf } from '../../rules/battle.ts';
import { plantKit } from '../../rules/kits.ts';
import { climbOf, draftOf, tierDrafted } from '../../rules/modes/roguelike-drafts.ts';
import type { Draft } from '../../rules/modes/roguelike-drafts.ts';
import { rowOf } from '../../../../content/catalog.ts';
import { chooseDeck, strengthOf } from '../deck.ts';
import { roleOf } from '../roles.ts';
import type { Role } from '../roles.ts';
import type { ModeBot } from './mode-bot.ts';

/** What a seed is worth by its role, in the damage a second that a gun would have to add to match it. */
const WORTH: Partial<Record<Role, number>> = { sun: 20, bomb: 12, mine: 3 };

function seedWorth(battle: Battle, id: string): number {
  const { content, state } = battle;
  const { seeds } = climbOf(content, state);
  const kit = plantKit(rowOf(content.plants, id), tierDrafted(battle, id));
  const role = roleOf(kit);
  if (role === 'gun')
    return strengthOf(kit) - Math.max(...seeds.map((held) => strengthOf(battle.plant(held))));
  // Sun is the one thing that gains more from a star than from a second kind.
  return seeds.includes(id) === (role === 'sun') ? (WORTH[role] ?? 0) : 0;
}

/** The seed that adds most to its pouch, and a relic that it lacks: a first level gives more than a further one. */
function expertPick(battle: Battle, { kind, options }: Draft): string | undefined {
  const { relics } = climbOf(battle.content, battle.state);
  return best(options, (id) => (kind === 'seed' ? seedWorth(battle, id) : -(relics[id] ?? 0)));
}

/** Every bot must draft, or its run would never end. All but the expert do so at random. */
export const roguelikeBot: ModeBot = (skill, stream, usual) => {
  let gardener = usual();
  return {
    act(content, state, send) {
      if (climbOf(content, state).stage !== 'preparing') return gardener.act(content, state, send);
      const battle = battleOf(content, state);
      const draft = draftOf(battle);
      const option = draft && (skill === 'expert' ? expertPick(battle, draft) : pick(stream, draft.options));
      if (option !== undefined) return void send({ type: 'draft', option });
      send({
        type: 'choose',
        cards: skill === 'expert' ? chooseDeck(battle) : state.cards.map(({ plant }) => plant),
      });
      // Its plans were for the lawn below.
      gardener = usual();
    },
  };
};
