// What `web/solver/lib.rs` exports. The build writes `solver.js`.

export default function load(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function run(task: string, listener: { progress(percent: number): void }): string;
