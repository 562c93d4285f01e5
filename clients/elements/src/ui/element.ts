import { TengenError } from '@tengen/client';
import { html, LitElement, type CSSResultGroup, type PropertyDeclarations, type PropertyValues } from 'lit';
import books, { load } from 'messages:elements';
import { emit, type PageLogin } from '../events.js';
import { InheritedLanguage } from '../language/inherited.js';
import { studyInAddress, type Links, type Subject } from '../links.js';
import { explain, isUnreachable } from '../words/errors.js';
import base from './base.css';
import { ElementUi } from './element-ui.js';
import own from './element.css';
import { toastNews } from './offers.js';
import { enableSounds } from './sounds.js';
import widgets from './widgets.css';
import { button, when } from './widgets.js';

/** The parts of an element that another shows in its own place. */
export const innerParts = 'card, button, primary, dialog, notice, goban, board, coordinates, stone, mark, label, banner, seat, to-move, clock, hurry, total, controls, status, score, steps, tabs, tab, about, terms, comment, tree, failure, search, offer';

/** An element that plays on a server. It starts afresh whenever its server, its login, its language or its subject changes. */
export abstract class ServerElement extends LitElement {
  static override styles: CSSResultGroup = [base, widgets, own];

  static override properties: PropertyDeclarations = { server: {}, session: { attribute: false }, links: { attribute: false } };

  /** The server's address. By default the one that served the module, or for the npm package the page's own origin. */
  declare server?: string;
  /** The answer of a login call, or null for no login. Left unset, it is the last that the page gave to any element. */
  declare session?: PageLogin | null;
  /** The site's own pages. */
  declare links?: Links;

  /** @internal */
  readonly language = new InheritedLanguage(this, books);
  /** @internal */
  protected readonly ui: ElementUi = new ElementUi(this);

  #visit = new AbortController();
  /** What the present visit was started for. */
  #started: unknown[] = [];
  #failure: unknown = null;
  #study: Subject | null = null;

  /** @internal What is shown, such as a match's id. */
  protected abstract subject(): string;

  /** @internal Begins the work that lasts until the signal fires. */
  protected abstract start(signal: AbortSignal): Promise<void>;

  /** @internal Null while there is nothing to show yet. */
  protected abstract content(): unknown;

  /** @internal Shows a match, on a site that has no page for them. */
  showInPlace?(matchId: string, inviteCode: string): void;

  /** @internal Shows a study, on a site that has no page for them. With null it goes back to what it showed before. */
  showStudyInPlace(subject: Subject | null): void {
    this.#study = subject;
    this.requestUpdate();
  }

  /** @internal Waits for the catalogue and the messages. If only the messages cannot be had, the element is in English. */
  protected async loadWords(): Promise<void> {
    await Promise.all([load(this.ui.t.language).catch(() => {}), this.ui.catalogue.load()]);
  }

  /** @internal */
  protected restart(): void {
    this.#started = [];
    this.requestUpdate();
  }

  protected override createRenderRoot(): ShadowRoot {
    const root = super.createRenderRoot() as ShadowRoot;
    this.ui.serve(root);
    enableSounds(this);
    // A link to a board is shown by the page's own study, or else by the first of the other elements.
    if (this === document.querySelector('tengen-lobby, tengen-match') && !document.querySelector('tengen-study')) this.#study = studyInAddress();
    return root;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.restart();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#visit.abort();
    this.ui.dialogs.closeAll();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { ui } = this;
    if (changed.has('session') || changed.has('server')) ui.ownLogin = this.session === undefined ? undefined : ui.server.adopt(this.#hasBadSession ? null : this.session, ui.ownLogin);
    const wanted = [ui.player, ui.player.id, this.subject(), this.#hasBadSession];
    if (!this.isConnected || wanted.every((part, i) => part === this.#started[i])) return;
    this.#started = wanted;
    this.#visit.abort();
    this.#visit = new AbortController();
    this.#failure = null;
    this.#run(this.#visit.signal);
  }

  async #run(signal: AbortSignal): Promise<void> {
    const { ui } = this;
    const { server, player } = ui;
    for (const topic of [server.connection, server.pageLoginChanged, player.changed, player.keeper.changed]) topic.listen(() => ui.redraw(), signal);
    player.keeper.changed.listen(() => emit(this, 'tengen-session', { session: player.tengen.login }), signal);
    player.news.listen((news) => toastNews(ui, news), signal);
    player.hold(signal);
    try {
      if (this.#hasBadSession) throw new TypeError('The session must be the whole answer of a login call, with its account and tokens.');
      await this.start(signal);
    } catch (error) {
      // Lit takes no request for a drawing while it is preparing one.
      await this.updateComplete;
      if (signal.aborted) return;
      this.#failure = error;
      emit(this, 'tengen-failure', { text: this.#describeFailure(), error });
      if (isUnreachable(error)) server.whenBack(() => signal.aborted || this.restart());
      ui.redraw();
    }
  }

  get #hasBadSession(): boolean {
    return Boolean(this.session && !(this.session.account?.id && this.session.accessToken));
  }

  /** Whether the site is closed to those with no login, and there is none. */
  get #isShutOut(): boolean {
    return !this.ui.tengen.login && this.#failure instanceof TengenError && this.#failure.reason === 'UNAUTHENTICATED';
  }

  #describeFailure(): string {
    return this.#isShutOut ? this.ui.t('login.needed') : explain(this.ui.t, this.#failure);
  }

  protected override render(): unknown {
    const { t, notices, dialogs, player } = this.ui;
    return html`<div class="root" lang=${t.language}>
      ${notices.renderConnection()}
      ${when(player.suspension, () => html`<p class="prompt warning" part="suspension">${explain(t, player.suspension)}</p>`)}
      ${this.#study ? this.#studyInPlace(this.#study) : this.#failure ? this.#failureCard() : (this.content() ?? html`<p class="loading">${t('common.loading')}</p>`)}
      ${notices.renderToast()}${notices.renderAnnouncements()}${dialogs.render()}
    </div>`;
  }

  #studyInPlace({ boardId, reviewId, matchId, inviteCode }: Subject): unknown {
    return html`<p class="back">${button(this.ui.t('study.back'), () => this.showStudyInPlace(null), { look: 'quiet' })}</p>
      <tengen-study
        part="study"
        exportparts=${innerParts}
        .boardId=${boardId}
        .reviewId=${reviewId}
        .matchId=${matchId}
        .inviteCode=${inviteCode}
        .server=${this.server}
        .session=${this.session}
        .links=${this.links}
        @tengen-session=${(event: Event) => event.stopPropagation()}
      ></tengen-study>`;
  }

  #failureCard(): unknown {
    const { t } = this.ui;
    const action = this.#isShutOut ? button(t('login.logIn'), () => this.ui.logIn(), { look: 'primary' }) : button(t('common.tryAgain'), () => this.restart());
    return html`<div class="card failure" part="card failure" role="alert">
      <h2>${t('common.cannotShow')}</h2>
      <p>${this.#describeFailure()}</p>
      <div class="buttons">${action}</div>
    </div>`;
  }
}
