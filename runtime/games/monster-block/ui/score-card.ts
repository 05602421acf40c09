import { rowOf } from '../../../content/catalog.ts';
import { drawCovering } from '../../../stage/recorder.ts';
import { ignoresSeed } from '../rules/layout.ts';
import { sponsorOf } from '../view/dressed-city.ts';
import { characterOf, portraitOf, textOf } from './host.ts';
import type { MonsterHost } from './host.ts';
import { Pen } from './pen.ts';
import { sponsorTexts } from './sponsor.ts';
import { summaryOf } from './summary.ts';

const [WIDTH, HEIGHT] = [1080, 1350];
const MARGIN = 60;
const INNER = WIDTH - 2 * MARGIN;
const RADIUS = 36;
const FRAME = 6;
const PHOTO = { top: 170, height: 560 };
const PORTRAIT = { side: 400, top: 590 };
const FIGURES = { top: 1060, height: 160, gap: 24 };
/** The middle of each line of text. */
const LINE = { name: 100, heading: 790, score: 885, title: 1000, foot: 1285 };

function drawCity(host: MonsterHost, pen: Pen): void {
  const { context } = pen;
  const box: Parameters<typeof drawCovering>[2] = [MARGIN, PHOTO.top, INNER, PHOTO.height];
  context.save();
  context.beginPath();
  context.roundRect(...box, RADIUS);
  context.clip();
  // A WebGL canvas holds its picture only until the page has shown it.
  host.stage.render();
  drawCovering(context, host.stage.canvas, box);
  context.restore();
  pen.outline('text', box, RADIUS, FRAME);
}

async function drawPortrait(host: MonsterHost, context: CanvasRenderingContext2D): Promise<void> {
  const portrait = Object.assign(new Image(), { src: portraitOf(host, characterOf(host)) });
  // The card is still worth having if the portrait will not load.
  await portrait.decode().then(
    () =>
      context.drawImage(portrait, WIDTH - MARGIN - PORTRAIT.side, PORTRAIT.top, PORTRAIT.side, PORTRAIT.side),
    () => {},
  );
}

function drawFigures(pen: Pen, figures: [string, string][]): void {
  const { top, height, gap } = FIGURES;
  const width = (INNER + gap) / figures.length - gap;
  for (const [index, [label, value]] of figures.entries()) {
    const left = MARGIN + index * (width + gap);
    const centred = { align: 'center', width: width - gap } as const;
    pen.plate('raised', [left, top, width, height], RADIUS);
    pen.write(value, left + width / 2, top + height * 0.4, { ...centred, size: 64, ink: 'text' });
    pen.write(label, left + width / 2, top + height * 0.76, {
      ...centred,
      size: 28,
      ink: 'faint',
      face: 'plain',
    });
  }
}

/** The finished round as a PNG to send to a friend. */
export async function drawScoreCard(host: MonsterHost): Promise<Blob> {
  const { run, strings } = host;
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw the card.');
  const pen = new Pen(context);
  const { heading, title, score, figures } = summaryOf(host);
  const besidePortrait = INNER - PORTRAIT.side;
  const small = { size: 28, ink: 'faint', face: 'plain', width: INNER / 2 - MARGIN / 2 } as const;
  const sponsor = sponsorOf(run.catalog);
  const foot = sponsor ? `${sponsorTexts(sponsor, strings.language).credit} ${sponsor.wordmark}` : '';

  pen.plate('ground', [0, 0, WIDTH, HEIGHT]);
  const name = strings.text(run.catalog.document('game', 'game').title).toLocaleUpperCase(strings.language);
  pen.write(name, MARGIN, LINE.name, { size: 76, ink: 'text', width: INNER * 0.68 });
  pen.write(textOf(host, 'card.dare'), WIDTH - MARGIN, LINE.name, {
    ...small,
    size: 32,
    align: 'right',
    width: INNER * 0.28,
  });
  drawCity(host, pen);
  await drawPortrait(host, context);
  pen.write(heading, MARGIN, LINE.heading, { size: 40, ink: 'text', width: besidePortrait });
  pen.write(score, MARGIN, LINE.score, { size: 160, ink: 'accent', width: besidePortrait });
  pen.write(title, MARGIN, LINE.title, { size: 52, ink: 'text', width: INNER });
  drawFigures(pen, figures);
  const { level, seed } = run.setup;
  const place = ignoresSeed(run.content, level)
    ? strings.text(rowOf(run.content.levels, level).name)
    : strings.text('menu.seed', { seed });
  pen.write(place, MARGIN, LINE.foot, small);
  pen.write(foot, WIDTH - MARGIN, LINE.foot, { ...small, align: 'right' });
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('This browser cannot save the card.')))),
  );
}
