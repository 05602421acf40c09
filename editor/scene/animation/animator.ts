import type { Track } from '../../../runtime/content/generated/types.ts';
import { listAt } from '../../../runtime/content/pointer.ts';
import type { SceneNode } from '../../../runtime/content/resolve-scene.ts';
import { clamp } from '../../../runtime/sim/portable-math.ts';
import type { Edit, Gesture } from '../../project/project.ts';
import type { Place } from '../../project/references.ts';
import { Refused } from '../../project/refused.ts';
import { Signal } from '../../project/signal.ts';
import { setFields } from '../node-edits.ts';
import type { NodeFields } from '../node-edits.ts';
import type { OpenScene } from '../open-scene.ts';
import { newClipEdits, trackEdits } from './clip-edits.ts';
import { isValueOf, posedValue, propertiesOf, restValue } from './posed-values.ts';
import { clipsOf } from './scene-clips.ts';
import type { SceneClip } from './scene-clips.ts';
import { snapTo, TimeScale } from './time-scale.ts';
import { chosenNames, draftOf, LATEST_SECONDS, lengthOf, putKeys, tidy } from './tracks.ts';
import type { Property, Tracks } from './tracks.ts';

/** At its very end a loop shows its start again, and its last keys could not be posed. */
const JUST_BEFORE = 1e-6;

/** The work on one scene's clips: which is open, its playhead and its chosen keys. None of that is content. */
export class Animator {
  readonly changed = new Signal();
  /** Fires alone when only the playhead has moved. */
  readonly moved = new Signal();
  playhead = 0;
  isPlaying = false;
  /** The track that the keyboard is on. */
  row = 0;
  isSnapping = true;
  /** Undefined follows the ruler's ticks. */
  fixedStep: number | undefined;
  #span: { seconds: number; isZoomed: boolean } | undefined;
  #open: { id: string; index: number; among: number } | undefined;
  #chosen: ReadonlySet<string> = new Set();
  #read:
    { report: unknown; resolution: unknown; clips: SceneClip[]; nodes: Map<string, SceneNode> } | undefined;
  #draft: { clip: unknown; chosen: unknown; tracks: Tracks } | undefined;

  constructor(readonly scene: OpenScene) {
    scene.project.changed.listen(() => this.isPosing && this.#follow());
  }

  get clips(): SceneClip[] {
    return this.#reading.clips;
  }

  get nodes(): ReadonlyMap<string, SceneNode> {
    return this.#reading.nodes;
  }

  /** A clip that is renamed, by an undo too, is found by its place. */
  get clip(): SceneClip | undefined {
    const { clips } = this;
    return clips.find(({ id }) => id === this.#open?.id) ?? clips[this.#open?.index ?? 0] ?? clips.at(-1);
  }

  /** Where the open clip is written, if the scene has a part in it. */
  get place(): Place | undefined {
    const own = this.clip?.own;
    return own && { file: this.scene.file, path: ['clips', own.index] };
  }

  get tracks(): Tracks {
    const [clip, chosen] = [this.clip?.own?.clip, this.#chosen];
    if (!this.#draft || this.#draft.clip !== clip || this.#draft.chosen !== chosen)
      this.#draft = { clip, chosen, tracks: draftOf(clip?.tracks ?? [], chosen) };
    return this.#draft.tracks;
  }

  get hasChosen(): boolean {
    return this.tracks.some(({ keys }) => keys.some((key) => key.isChosen));
  }

  /** Whether the viewport shows the clip, and the gizmo writes keys. */
  get isPosing(): boolean {
    return this.scene.onPosedEdit !== undefined;
  }

  get scale(): TimeScale {
    const seconds = this.clip?.seconds ?? 0;
    // A span is kept, so that the timeline does not shift as the clip's end moves, until the clip outgrows it.
    const kept = this.#span && (this.#span.isZoomed || seconds < this.#span.seconds) ? this.#span : undefined;
    const scale = new TimeScale(seconds, kept?.seconds);
    if (this.clip) this.#span = { seconds: scale.span, isZoomed: kept?.isZoomed ?? false };
    return scale;
  }

  get stepSeconds(): number {
    return this.fixedStep ?? this.scale.stepSeconds;
  }

  snap(seconds: number, isInverted = false): number {
    return this.isSnapping === isInverted ? tidy(seconds) : snapTo(seconds, this.stepSeconds);
  }

  adjust(settings: Partial<Pick<Animator, 'row' | 'isSnapping' | 'fixedStep' | 'isPlaying'>>): void {
    Object.assign(this, settings);
    this.changed.emit();
  }

  /** With no factor, fits the whole clip. */
  zoom(factor?: number): void {
    this.#span = factor === undefined ? undefined : { seconds: this.scale.span / factor, isZoomed: true };
    this.changed.emit();
  }

  open(id: string): void {
    this.#open = { id, index: 0, among: 0 };
    this.#chosen = new Set();
    this.#span = undefined;
    this.adjust({ row: 0, isPlaying: false });
    this.seek(0);
  }

  /** Shows a moment in the viewport. */
  seek(seconds: number): void {
    this.#move(seconds, false);
  }

  play(): void {
    this.#move(this.playhead >= (this.clip?.seconds ?? 0) ? 0 : this.playhead, true);
  }

  /** Lets time pass while it plays. */
  advance(elapsedSeconds: number): void {
    const { seconds = 0, loop } = this.clip ?? {};
    const time = this.playhead + elapsedSeconds;
    if (time < seconds) this.#move(time, true);
    else if (loop && seconds > 0) this.#move(time % seconds, true);
    else this.seek(seconds);
  }

  /** Gives the viewport and the gizmo back to the scene at rest. */
  leave(): void {
    if (!this.isPosing) return;
    this.scene.onPosedEdit = undefined;
    this.scene.showPose(undefined);
    this.playhead = 0;
    this.adjust({ isPlaying: false });
  }

  choose(names: Iterable<string>): void {
    this.#chosen = new Set(names);
    this.changed.emit();
  }

  /** One step, after which the keys that are chosen in `tracks` stay so. */
  edit(label: string, tracks: Tracks, gesture?: Gesture, more: readonly Edit[] = []): void {
    this.scene.project.edit(label, [...this.#editsFor(tracks), ...more], gesture);
    this.choose(chosenNames(tracks));
  }

  /** A key with what the property shows at that time, so that adding it changes nothing. */
  keyFor(id: string, property: Property, seconds = this.playhead): Track {
    const { clip } = this;
    const node = this.nodes.get(id);
    if (!node) throw new Refused(`There is no node ${id}.`);
    const value = (clip && posedValue(clip, id, property, seconds)) ?? restValue(this.scene, node, property);
    return { node: id, property, keys: [{ time: tidy(seconds), value }] };
  }

  get #reading(): { clips: SceneClip[]; nodes: Map<string, SceneNode> } {
    const { resolution, project } = this.scene;
    if (this.#read?.report !== project.report || this.#read.resolution !== resolution) {
      const nodes = new Map(resolution.scene?.nodes.map((node) => [node.id, node]));
      this.#read = { report: project.report, resolution, clips: clipsOf(this.scene), nodes };
    }
    return this.#read;
  }

  #move(seconds: number, isPlaying: boolean): void {
    const isSameState = this.isPosing && isPlaying === this.isPlaying;
    const time = clamp(seconds, 0, LATEST_SECONDS);
    this.playhead = isPlaying ? time : tidy(time);
    this.isPlaying = isPlaying;
    this.scene.onPosedEdit ??= (changes) => this.#keyChanges(changes);
    this.#pose();
    if (!isSameState) this.changed.emit();
    this.moved.emit();
  }

  /** The gizmo must never go on to key a clip that nobody chose, so only a rename is followed. */
  #follow(): void {
    if (this.clip?.id === this.#open?.id || this.clips.length === this.#open?.among) return this.#pose();
    this.#span = undefined;
    this.#chosen = new Set();
    this.leave();
  }

  #pose(): void {
    const { clip, clips, playhead } = this;
    if (!clip) return this.leave();
    this.#open = { id: clip.id, index: clips.indexOf(clip), among: clips.length };
    const end = clip.own?.clip.loop ? lengthOf(clip.own.clip) : Infinity;
    const isHeld = !this.isPlaying && (playhead === end || (playhead > end && end === clip.seconds));
    this.scene.showPose({ clip: clip.id, seconds: isHeld ? Math.max(0, end - JUST_BEFORE) : playhead });
  }

  /** The first key on a clip that only instances or a model have gives the scene a part of its own. */
  #editsFor(tracks: Tracks): Edit[] {
    const { clip, place } = this;
    const { project, file } = this.scene;
    if (place) return trackEdits(place, clip?.own?.clip.tracks ?? [], tracks);
    if (!clip || tracks.length === 0) return [];
    const index = listAt(project.document(file)?.source, 'clips').length;
    return [
      ...newClipEdits(project, file, { id: clip.id, length: clip.seconds, loop: clip.loop || undefined }),
      ...trackEdits({ file, path: ['clips', index] }, [], tracks),
    ];
  }

  #keyChanges(changes: Iterable<readonly [string, NodeFields]>): Edit[] {
    if (this.isPlaying) this.seek(this.snap(this.playhead));
    const { scene, clip, playhead: time } = this;
    const keyed: Track[] = [];
    const resting: [string, NodeFields][] = [];
    for (const [node, fields] of changes) {
      const properties = propertiesOf(scene, this.nodes.get(node));
      const others: Record<string, unknown> = {};
      for (const [field, value] of Object.entries(fields)) {
        const property = properties.find((each) => each === field);
        if (!property || !isValueOf(property, value)) {
          others[field] = value;
          continue;
        }
        // A lone key would hold for the whole clip, so a new track also keys where the node starts.
        const isFirst = time > 0 && clip && posedValue(clip, node, property, 0) === undefined;
        const start = isFirst ? this.keyFor(node, property, 0).keys : [];
        keyed.push({ node, property, keys: [...start, { time, value }] });
      }
      if (Object.keys(others).length > 0) resting.push([node, others]);
    }
    return [
      ...(keyed.length > 0 ? this.#editsFor(putKeys(this.tracks, keyed)) : []),
      ...setFields(scene, resting),
    ];
  }
}
