import type { OptionValue } from '@tengen/client';
import { type TemplateResult } from 'lit';
export interface Control {
    id: string;
    label: string;
    values: OptionValue[];
    chosen: string;
    choose: (value: string) => void;
    description?: string;
    isBarred?: (value: string) => boolean;
}
/** A few values side by side. */
export declare function segments({ id, label, values, chosen, choose, description, isBarred }: Control, extra?: unknown): TemplateResult;
export declare function select({ id, label, values, chosen, choose, isBarred }: Control): TemplateResult;
export declare function toggle(name: string, label: string, isOn: boolean, turn: (on: boolean) => void): TemplateResult;
