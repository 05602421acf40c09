import { layers } from './layers.js';
import { portableMath } from './portable-math.js';

export default { meta: { name: 'diorama' }, rules: { layers, 'portable-math': portableMath } };
