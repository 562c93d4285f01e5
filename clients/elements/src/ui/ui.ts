import type { Client } from '@tengen/client';
import type { Links } from '../links.js';
import type { Catalogue } from '../server/catalogue.js';
import type { Player } from '../server/player.js';
import type { Server } from '../server/server.js';
import { explain, isUnreachable } from '../words/errors.js';
import type { Words } from '../words/words.js';
import { Dialogs } from './dialogs.js';
import { Notices } from './notices.js';

/** All that a part of a screen needs from its surroundings. Each element has one, and so has the web client. */
export abstract class Ui {
  abstract readonly t: Words;
  abstract readonly server: Server;
  abstract readonly player: Player;
  abstract readonly links: Links;
  readonly notices: Notices = new Notices(this);
  readonly dialogs: Dialogs = new Dialogs(this);

  /** Draws the whole screen again, soon. What has not changed is left alone. */
  abstract redraw(): void;

  /** Asks for a login if there is none, and resolves with whether there now is one. */
  abstract logIn(): Promise<boolean>;

  /** Like `logIn`, but a guest will not do. */
  abstract requireAccount(why: string): Promise<boolean>;

  /** Takes the player to a match. */
  abstract open(matchId: string, inviteCode?: string): void;

  get tengen(): Client {
    return this.player.tengen;
  }

  get catalogue(): Catalogue {
    return this.server.catalogue(this.t.language);
  }

  /** Shows a message for a few seconds. */
  toast(text: string, error?: unknown): void {
    this.notices.toast(text, isUnreachable(error));
  }

  /** Runs an action, and shows why if it fails. Leaving a screen is not a failure. */
  async attempt(action: () => unknown): Promise<void> {
    try {
      await action();
    } catch (error) {
      if (!(error instanceof DOMException && error.name === 'AbortError')) this.toast(explain(this.t, error), error);
    }
    this.redraw();
  }

  /** Makes this the Ui of every button and form that is drawn in a document or a shadow root. */
  serve(root: Document | ShadowRoot): void {
    byRoot.set(root, this);
    root.addEventListener('keydown', (event) => ignoreComposingEnter(event as KeyboardEvent));
  }
}

const byRoot = new WeakMap<Node, Ui>();

export function uiOf(element: Element): Ui {
  const ui = byRoot.get(element.getRootNode());
  if (!ui) throw new Error('No Ui serves this element.');
  return ui;
}

/** The Enter that ends an input method's composition must not send the form. Safari sends it after the end, with this key code. */
function ignoreComposingEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter' && (event.isComposing || event.keyCode === 229)) event.preventDefault();
}
