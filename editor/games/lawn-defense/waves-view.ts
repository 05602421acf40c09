import { customElement } from 'lit/decorators.js';
import { WavesView } from '../../waves/waves-view.ts';
import { lawnWaves } from './wave-adapter.ts';

@customElement('lawn-waves')
export class LawnWaves extends WavesView {
  readonly adapter = lawnWaves;
}
