import { checkAchievements } from './checks/achievements.ts';
import { checkGarden } from './checks/garden.ts';
import { checkLevels } from './checks/levels.ts';
import { checkBowling, checkIZombie } from './checks/minigames.ts';
import { checkModes } from './checks/modes.ts';
import { checkResources, checkRules, checkZombies } from './checks/tables.ts';
import { checkPerks, checkTiers, checkUpgradeRecipes } from './checks/upgrades.ts';

export const checks = [
  checkRules,
  checkZombies,
  checkResources,
  checkAchievements,
  checkTiers,
  checkPerks,
  checkGarden,
  checkUpgradeRecipes,
  checkModes,
  checkBowling,
  checkIZombie,
  checkLevels,
];
