import '../board/element.js';
import type { Ui } from '../ui/ui.js';
export declare function introduction({ t, catalogue: { game } }: Ui): unknown;
export declare function rules({ t, catalogue: { game } }: Ui): unknown;
