import { serverAt, setDefaultServer } from '#elements/server/server.js';
import { Topic } from '#elements/server/topic.js';
import { Ui } from '#elements/ui/ui.js';
import { openLogin } from './account/login.js';
import { t } from './language.js';
import { go, links } from './links.js';

setDefaultServer(new URL('.', location.href).href);

/** The surroundings of the web client's own pages. Its login is the one that this browser keeps, which the elements use too. */
class SiteUi extends Ui {
  readonly t = t;
  readonly links = links;
  readonly server = serverAt();
  readonly player = this.server.player(this.server.pageLogin, t.language);
  /** Tells when it is time to draw. */
  readonly drawing = new Topic();

  #isDue = false;

  redraw(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => {
      this.#isDue = false;
      this.drawing.tell();
    });
  }

  async logIn(): Promise<boolean> {
    return this.tengen.login !== null || openLogin('logIn', { guests: true });
  }

  async requireAccount(why: string): Promise<boolean> {
    return this.tengen.login?.account.guest === false || openLogin(this.tengen.login ? 'signUp' : 'logIn', { why });
  }

  open(matchId: string, inviteCode?: string): void {
    go(links.match(matchId, inviteCode));
  }
}

export const ui = new SiteUi();
export const { tengen, player, catalogue } = ui;
