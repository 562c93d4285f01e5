import { TengenError, type MarkShape } from '@tengen/client';
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { other } from '../server/needs.js';
import { form } from '../ui/forms.js';
import { button, when } from '../ui/widgets.js';
import type { Study } from './study.js';

const signs = { move: '◐', black: '●', white: '○', erase: '⌫', triangle: '△', square: '□', circle: '◯', cross: '✕', label: 'A' };

type Tool = keyof typeof signs;

const setupColors = { black: 'COLOR_BLACK', white: 'COLOR_WHITE', erase: undefined } as const;

/** The tools that change a node: marks, setup stones and its comment. */
export class Notes {
  readonly #study: Study;
  readonly #isOpen: () => boolean;
  #tool: Tool = 'move';
  /** What has been typed for each node and not saved, with the version of the comment that it began from. */
  readonly #drafts = new Map<string, { text: string; version: number }>();

  constructor(study: Study, isOpen: () => boolean) {
    this.#study = study;
    this.#isOpen = isOpen;
  }

  /** Whether a click is a move, as it always is while the tools are out of sight. */
  get isPlaying(): boolean {
    return !this.#isOpen() || this.#tool === 'move' || this.#isReadOnly;
  }

  pick(point: string): void {
    const study = this.#study;
    const tool = this.#tool;
    if (this.isPlaying) return void study.play([point]);
    study.edit(async () => {
      const { id, marks } = study.node;
      if (tool === 'black' || tool === 'white' || tool === 'erase') return study.go((await study.shared?.setStone(id, { point, color: setupColors[tool] }))?.id ?? id);
      const shape = `MARK_SHAPE_${tool.toUpperCase()}` as MarkShape;
      const isThere = marks.some((mark) => mark.point === point && mark.shape === shape);
      const letter = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].find((free) => !marks.some(({ label }) => label === free)) ?? '?';
      await study.edits.setMark(id, { point, shape: isThere ? 'MARK_SHAPE_UNSPECIFIED' : shape, label: tool === 'label' && !isThere ? letter : '' });
    });
  }

  get #isReadOnly(): boolean {
    return this.#study.board?.you.edit === false;
  }

  async #saveComment(nodeId: string): Promise<void> {
    const study = this.#study;
    const draft = this.#drafts.get(nodeId);
    if (!draft) return;
    try {
      await study.edits.setComment(nodeId, draft.text, draft.version);
      // What was typed meanwhile is still to be saved.
      const later = this.#drafts.get(nodeId);
      if (later && later !== draft) later.version = study.tree.get(nodeId)?.commentVersion ?? 0;
      else this.#drafts.delete(nodeId);
    } catch (error) {
      if (!(error instanceof TengenError && error.reason === 'STALE_COMMENT')) throw error;
      draft.version = study.tree.get(nodeId)?.commentVersion ?? 0;
      throw new Error(study.t('study.staleComment'), { cause: error });
    }
  }

  async #delete(): Promise<void> {
    const { node, tree, edits, ui, t } = this.#study;
    const isSmall = tree.children(node.id).length === 0 && !node.comment;
    if (isSmall || (await ui.dialogs.confirm(t('study.deleteQuestion'), { yes: t('study.delete'), danger: true }))) await edits.delete(node.id);
  }

  render(): unknown {
    const study = this.#study;
    const { node, variation, shared, edits, board, t } = study;
    if (this.#isReadOnly) return html`<p class="muted">${t('study.readOnly')}</p>`;
    const draft = this.#drafts.get(node.id);
    const type = (event: Event): void => {
      this.#drafts.set(node.id, { text: (event.target as HTMLTextAreaElement).value, version: this.#drafts.get(node.id)?.version ?? node.commentVersion });
      study.ui.redraw();
    };
    const tool = (name: Tool): unknown => html`<button part="button" aria-pressed=${name === this.#tool} aria-label=${t(`tool.${name}`)} title=${t(`tool.${name}`)}
      @click=${() => ((this.#tool = name), study.ui.redraw())}>${signs[name]}</button>`;
    return html`<div class="tools" role="group" aria-label=${t('study.tools')}>${(Object.keys(signs) as Tool[]).filter((name) => shared || !(name in setupColors)).map(tool)}</div>
      ${form(
        () => this.#saveComment(node.id),
        html`<textarea id="write" rows="3" aria-label=${t('study.comment')} placeholder=${t('study.comment')} .value=${live(draft?.text ?? node.comment)} @input=${type}></textarea>
          ${draft && html`<button class="primary">${t('study.saveComment')}</button>`}`,
      )}
      <div class="buttons">
        ${shared && button(t('study.otherSide'), async () => study.go((await shared.setToMove(node.id, other(node.toMove))).node.id))}
        ${shared && when(variation.length, () => button(t('study.promote'), () => shared.promote(node.id)))}
        ${when(edits.mayDelete(node.id), () => button(t('study.delete'), () => this.#delete(), { look: 'danger' }))}
      </div>
      ${when(!board, () => html`<small>${t('study.keptHere')}</small>`)}`;
  }
}
