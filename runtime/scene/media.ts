import type { AssetFiles, Shelf } from './asset-files.ts';
import { GlyphAtlas } from './glyph-atlas.ts';
import { ImageFile } from './image-file.ts';
import type { Glyphs } from './lettering.ts';
import type { ModelFile } from './model-file.ts';

/** What scenes need from a browser. Without it, models show their stand-ins, and texts and images nothing. */
export interface Media {
  files: AssetFiles;
  model: Shelf<ModelFile>;
  image: Shelf<ImageFile>;
  glyphs: Glyphs;
}

export function createMedia(files: AssetFiles): Media {
  return {
    files,
    model: files.shelf(async (url) => (await import('./model-file.ts')).ModelFile.load(url)),
    image: files.shelf((url) => ImageFile.load(url)),
    glyphs: new GlyphAtlas((arrival) => files.expect(arrival)),
  };
}
