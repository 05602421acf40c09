import type { PlayerString } from '../content/player-strings.ts';
import { Recorder } from '../stage/recorder.ts';
import type { Session } from './session.ts';

/** The video of the latest round, or the string that says why there is none. */
export type Video = Blob | Extract<PlayerString, `video.${string}`>;

/** Films each round of a game that has a caption, pauses left out. Gives a way to ask for the video. */
export function attachFilming(session: Session): () => Video {
  const { stage, sound } = session.parts;
  let recorder: Recorder | undefined;
  let video: Video = 'video.failed';
  session.on('round-start', () => {
    recorder?.stop();
    recorder = undefined;
    const format = session.presenter?.caption && Recorder.format;
    video = format ? 'video.waiting' : 'video.unsupported';
    if (!format) return;
    try {
      const own = (recorder = new Recorder(stage.canvas, format, sound.stream()));
      void own.video.then((blob) => {
        if (recorder !== own) return;
        video = blob ?? 'video.failed';
        session.changed();
      });
    } catch {
      video = 'video.failed';
    }
  });
  session.on('frame', () => session.presenter?.caption && recorder?.film(session.presenter.caption));
  session.on('change', () => {
    const { screen } = session;
    if (screen === 'result' || screen === 'home' || screen === 'crash') recorder?.stop();
    else recorder?.setPaused(screen === 'pause' || screen === 'no-graphics');
  });
  return () => video;
}
