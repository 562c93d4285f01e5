import { emit, type Details } from '../events.js';
import { matchAddress, studyAddress, type Links, type Subject } from '../links.js';
import type { Keeper } from '../server/logins.js';
import type { Player } from '../server/player.js';
import { serverAt, type Server } from '../server/server.js';
import type { Words } from '../words/words.js';
import type { ServerElement } from './element.js';
import { Ui } from './ui.js';

/** The surroundings of an element's parts. Before it does anything that the page might rather do, it sends an event. */
export class ElementUi extends Ui {
  readonly #element: ServerElement;
  /** The login that the page gave to this element. */
  ownLogin?: Keeper;

  constructor(element: ServerElement) {
    super();
    this.#element = element;
  }

  get t(): Words {
    return this.#element.language.t;
  }

  get server(): Server {
    return serverAt(this.#element.server);
  }

  get player(): Player {
    return this.server.player(this.ownLogin ?? this.server.pageLogin, this.t.language);
  }

  get links(): Links {
    return this.#element.links ?? {};
  }

  redraw(): void {
    this.#element.requestUpdate();
  }

  /** Says whether no listener cancelled the event. */
  emit<Name extends keyof Details>(name: Name, detail: Details[Name]): boolean {
    return emit(this.#element, name, detail);
  }

  override toast(text: string, error?: unknown): void {
    if (this.emit('tengen-notice', { text, error })) super.toast(text, error);
  }

  async logIn(): Promise<boolean> {
    if (this.tengen.login || (await this.#askPage(false))) return this.tengen.login !== null;
    if (!this.catalogue.waysIn.guests) throw new Error(this.t('login.needed'));
    await this.tengen.createGuestSession();
    return true;
  }

  async requireAccount(why: string): Promise<boolean> {
    const hasAccount = (): boolean => this.tengen.login?.account.guest === false;
    if (hasAccount() || (await this.#askPage(true))) return hasAccount();
    throw new Error(why);
  }

  /** Resolves with whether the page has dealt with the need for a login. */
  async #askPage(needsAccount: boolean): Promise<boolean> {
    const logins: Promise<unknown>[] = [];
    const isLeftToUs = this.emit('tengen-login', { needsAccount, waitFor: (login) => void logins.push(login) });
    await Promise.all(logins);
    // A framework sets the `session` property only after it has drawn its own change.
    if (logins.length > 0 && !this.tengen.login) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    await this.#element.updateComplete;
    return !isLeftToUs || logins.length > 0;
  }

  open(matchId: string, inviteCode = ''): void {
    if (!this.emit('tengen-open', { matchId, inviteCode })) return;
    if (this.links.match) location.assign(matchAddress(this.links, matchId, inviteCode));
    else this.#element.showInPlace?.(matchId, inviteCode);
  }

  openStudy(subject: Subject): void {
    if (!this.emit('tengen-study', subject)) return;
    if (this.links.study) location.assign(studyAddress(this.links, subject));
    else this.#element.showStudyInPlace(subject);
  }

  /** Takes the player to the lobby, if the site has one. */
  leave(): void {
    if (this.emit('tengen-leave', {}) && this.links.lobby) location.assign(this.links.lobby);
  }
}
