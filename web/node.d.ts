// The little of Node that the build uses. Its full types would hide mistakes in the page.

declare module "node:fs" {
  export function readFileSync(path: string): Uint8Array<ArrayBuffer>;
  export function appendFileSync(path: string, bytes: Uint8Array): void;
}

declare module "node:process" {
  export const argv: string[];
}
