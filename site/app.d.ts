// What crates/wasm exports. The build makes the module itself.

export const SIZE: number;
export default function init(from: { module_or_path: WebAssembly.Module }): Promise<unknown>;

export class Storage {
  open(): Promise<void>;
  load(image?: Uint8Array): void;
  image(): Uint8Array | undefined;
  close(): void;
}

export class App {
  constructor(storage: Storage, id: string, address: string);
  warn(): void;
  obey(text: string): void;
  open(bytes: Uint8Array): void;
  hear(ticket: number, answer: string, isLast: boolean): void;
  advance(isSeen: boolean): void;
  output(): string | Uint8Array<ArrayBuffer> | undefined;
  pause(): number | undefined;
}

export class Thinker {
  run(search: string, line: { tell(answer: string): void }): string;
}

export class Bench {
  constructor(instructions: "simd128" | "portable", hashMb: number);
  search(position: string, depth: number, ms?: number): string;
  free(): void;
}
