/** A file of the project, and where the pointer is. */
export interface FileDrop {
  file: string;
  clientX: number;
  clientY: number;
}

declare global {
  interface HTMLElementEventMap {
    /** A file was let go over the element. A listener that takes it calls `preventDefault`. */
    'file-drop': CustomEvent<FileDrop>;
  }
}

/** Offers a file to whatever is under the pointer. True when something took it. */
export function dropFile(detail: FileDrop): boolean {
  const event = new CustomEvent('file-drop', { detail, bubbles: true, cancelable: true });
  return document.elementFromPoint(detail.clientX, detail.clientY)?.dispatchEvent(event) === false;
}
