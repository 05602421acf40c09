import { customElement } from 'lit/decorators.js';
import { WavesView } from '../../waves/waves-view.ts';
import { hexWaves } from './wave-adapter.ts';

@customElement('hex-waves')
export class HexWaves extends WavesView {
  readonly adapter = hexWaves;
}
