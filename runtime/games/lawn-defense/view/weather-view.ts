import type { Sight } from './sight.ts';

/** The skin's snow or rain, over the lawn or a menu's backdrop. */
export function drawWeather({ drawing, live, seconds, reducedMotion }: Sight, backdrop = ''): void {
  const weather = drawing.library?.skin?.weather;
  if (!weather || reducedMotion || weather.indoors.includes(backdrop)) return;
  live.place(weather.scene).play('idle', seconds);
}
