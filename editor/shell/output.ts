import { Signal } from '../project/signal.ts';

const MOST_MESSAGES = 500;

export interface Message {
  time: Date;
  text: string;
  /** A note is only logged. News and failures also appear for a moment over the editor. */
  tone: 'note' | 'news' | 'failure';
}

export class Output {
  readonly changed = new Signal<Message | undefined>();
  messages: readonly Message[] = [];

  note(text: string): void {
    this.#add(text, 'note');
  }

  tell(text: string): void {
    this.#add(text, 'news');
  }

  fail(text: string): void {
    this.#add(text, 'failure');
  }

  clear(): void {
    this.messages = [];
    this.changed.emit(undefined);
  }

  #add(text: string, tone: Message['tone']): void {
    const message = { time: new Date(), text, tone };
    this.messages = [...this.messages.slice(1 - MOST_MESSAGES), message];
    this.changed.emit(message);
  }
}
