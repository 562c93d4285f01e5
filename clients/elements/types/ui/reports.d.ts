import type { CreateReportRequest } from '@tengen/client';
import { type TemplateResult } from 'lit';
import type { Ui } from './ui.js';
export declare function report(ui: Ui, title: string, subject: Omit<CreateReportRequest, 'reason'>): Promise<void>;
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
export declare function act<Answer>(ui: Ui, label: string, { subject, note, fields, danger, call, then, stands }: Act<Answer>): TemplateResult;
export declare function removeMessage(ui: Ui, id: string, messageId: string, then?: () => unknown): TemplateResult;
export {};
