// What players, and moderators, can do about abuse where they see it.
import type { CreateReportRequest } from '@tengen/client';
import { html, type TemplateResult } from 'lit';
import { field, form } from './forms.js';
import type { Ui } from './ui.js';
import { button, when } from './widgets.js';

export async function report(ui: Ui, title: string, subject: Omit<CreateReportRequest, 'reason'>): Promise<void> {
  const { t } = ui;
  if (!(await ui.logIn())) return;
  const sent = await ui.dialogs.show(title, (done) =>
    form(({ reason }) => ui.tengen.createReport({ ...subject, reason }).then(done), [
      field(t('report.what'), html`<textarea name="reason" required rows="3"></textarea>`),
      html`<button class="primary">${t('report.send')}</button>`,
    ]),
  );
  if (sent) ui.toast(t('report.sent'));
}

interface Act<Answer> {
  /** Tells one such button from another. */
  subject: string;
  note?: string;
  fields?: () => unknown;
  danger?: boolean;
  call: (values: Record<string, string>) => Promise<Answer>;
  then?: (answer: Answer) => unknown;
  /** Whether there is still cause for the act. */
  stands?: () => boolean;
}

/** A button for a moderator's act. Its dialog asks for the reason that the audit log keeps. */
export function act<Answer>(ui: Ui, label: string, { subject, note, fields, danger, call, then, stands }: Act<Answer>): TemplateResult {
  const content = (done: () => void): unknown =>
    form(
      async (values) => {
        const answer = await call(values);
        done();
        then?.(answer);
      },
      html`${when(note, () => html`<p class="muted">${note}</p>`)}${fields?.()}
        ${field(ui.t('report.reason'), html`<input name="reason" required autocomplete="off">`)}
        <button class=${danger ? 'danger' : 'primary'}>${label}</button>`,
    );
  return button(label, () => ui.dialogs.show(label, content, stands), { look: danger ? 'danger' : undefined, subject });
}

export function removeMessage(ui: Ui, id: string, messageId: string, then?: () => unknown): TemplateResult {
  const call = ({ reason }: Record<string, string>): Promise<unknown> => ui.tengen.removeMessage({ id, messageId, reason });
  return act(ui, ui.t('report.remove'), { subject: messageId, note: ui.t('report.removeNote'), danger: true, call, then });
}
