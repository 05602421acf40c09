import { messageOf } from '../../runtime/content/message-of.ts';
import type { Path } from '../../runtime/content/pointer.ts';
import { DraftStore } from '../home/draft-store.ts';
import type { Home } from '../home/home.ts';
import { Saving } from '../home/saving.ts';
import { PlaySession } from '../play/play-session.ts';
import type { Project } from '../project/project.ts';
import { Selection } from '../project/selection.ts';
import { OpenScenes } from '../scene/open-scene.ts';
import { isEnabled, SETTLE_EVENT } from './action.ts';
import type { Action } from './action.ts';
import { Docks } from './docks.ts';
import { Output } from './output.ts';

/** Somewhere to go: a file, a value in it, or a place in its text. */
export interface Destination {
  file: string;
  path?: Path;
  line?: number;
  /** The id of the view that must show it. */
  view?: string;
}

/** The parts of the editor that every feature works with. */
export class Editor {
  readonly output = new Output();
  readonly selection: Selection;
  readonly scenes: OpenScenes;
  readonly play: PlaySession;
  readonly drafts: DraftStore;
  readonly saving = new Saving(this);
  readonly docks = new Docks(this);
  /** The value last copied from a field. */
  copied: { value: unknown } | undefined;

  constructor(
    readonly project: Project,
    readonly home: Home,
    private readonly actionsOf: (project: Project) => readonly Action[],
  ) {
    // First to listen, so that the running game has an edit before anything else spends time on it.
    this.play = new PlaySession(project, this.output);
    this.selection = new Selection(project);
    this.scenes = new OpenScenes(project, this.selection);
    this.drafts = new DraftStore(home.id, project);
  }

  get actions(): readonly Action[] {
    return this.actionsOf(this.project);
  }

  /** Does something that may be refused, and tells the designer why if it is. False when it failed at once. */
  attempt(work: () => unknown): boolean {
    const report = (error: unknown): void => this.output.fail(messageOf(error));
    try {
      Promise.resolve(work()).catch(report);
      return true;
    } catch (error) {
      report(error);
      return false;
    }
  }

  run(action: Action): void {
    const isSettled =
      document.activeElement?.dispatchEvent(new Event(SETTLE_EVENT, { cancelable: true })) ?? true;
    if (isSettled && isEnabled(this, action)) this.attempt(() => action.run(this));
  }

  open(destination: Destination): void {
    this.attempt(() => this.docks.showDocument(destination.file).reveal(destination));
  }
}
