import { type TemplateResult } from 'lit';
import type { Ui } from './ui.js';
declare const sounds: {
    stone: {
        needs: "stoneSounds";
        tones: [number, number, number][];
    };
    pass: {
        needs: "stoneSounds";
        tones: [number, number, number][];
    };
    lowTime: {
        needs: "lowTimeSounds";
        tones: [number, number, number][];
    };
    alert: {
        needs: "alertSounds";
        tones: [number, number, number][];
    };
};
/** A browser lets a page make sounds only once it has been clicked or typed in. */
export declare function enableSounds(within: EventTarget): void;
export declare function sound(name: keyof typeof sounds): void;
/** The button that opens the switches. `more` draws what else its dialog has. */
export declare function soundSettings({ t, dialogs }: Ui, more?: () => unknown): TemplateResult;
export {};
