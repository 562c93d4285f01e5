// What the directors write to all the players.
import type { TournamentMessage } from '@tengen/client';
import { html } from 'lit';
import { field } from '#elements/ui/forms.js';
import { isolated, when } from '#elements/ui/widgets.js';
import { moment } from '#elements/words/words.js';
import { t } from '../language.js';
import { tengen } from '../ui.js';
import { ask } from './ask.js';
import type { Scene } from './scene.js';

export function writeToAll(scene: Scene): Promise<boolean> {
  return ask(scene, t('tournament.writeToAll'), {
    action: t('chat.send'),
    fields: () => html`${field(t('tournament.message'), html`<textarea name="text" required maxlength="500" rows="4"></textarea>`)}<small>${t('tournament.messageIsPublic')}</small>`,
    send: ({ text }) => tengen.sendTournamentMessage({ id: scene.id, text }),
  });
}

/** The latest is in view, and the others are folded away. */
export function messagesCard({ tournament }: Scene): unknown {
  const [latest, ...earlier] = tournament.messages.toReversed();
  const row = ({ text, authorName, time }: TournamentMessage): unknown =>
    html`<li><div class="grow"><blockquote class="description" dir="auto">${text}</blockquote><small>${when(authorName, () => [isolated(authorName), ' · '])}${moment(t, time)}</small></div></li>`;
  return when(
    latest,
    () => html`<section id="messages" class="card">
      <h2>${t('tournament.messages')}</h2>
      <ul class="rows">${row(latest)}</ul>
      ${when(earlier.length, () => html`<details><summary>${t('tournament.earlierMessages')}</summary><ul class="rows">${earlier.map(row)}</ul></details>`)}
    </section>`,
  );
}
