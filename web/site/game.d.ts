// What `src/shell/web/` exports. The build writes `game.js`.

export default function load(source: { module_or_path: Uint8Array }): Promise<unknown>;
export function add_asset(path: string, bytes: Uint8Array): void;
export function replace_asset(path: string, bytes: Uint8Array): void;
export function has_asset(path: string, size: number): boolean;
export function add_font(bytes: Uint8Array): void;
export function tell(json: string): void;
export function start(width: number, height: number, site: string, font: Uint8Array, page: object, speaker: object, storage: object): void;
export function open_file(name: string | undefined, bytes: Uint8Array): void;
