// What the scripts take from outside this folder.

// Go's wasm_exec.js.
declare class Go {
  importObject: WebAssembly.Imports;
  exit: (status: number) => void;
  _resume: () => void;
  run(instance: WebAssembly.Instance): Promise<void>;
}

// go-app's app.js.
declare function goappGetenv(name: string): string;
declare function goappOnUpdate(): void;

// What cmd/internal/site writes into the stress worker's script.
declare const RUNTIMES: Record<string, { script: string; files: string[]; bytes: number }>;

// The packages have no types for this.
declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: NonNullable<NonNullable<Parameters<typeof import("pyodide").loadPyodide>[0]>["createPyodideModule"]>;
  export default createPyodideModule;
}

// What cmd/internal/site writes above the service worker.
declare const RELEASE: string;
declare const FILES: Record<string, string>;
declare const RUNNER_FOLDERS: string;

// boot/library.js, for app/internal/browser.
interface Window {
  boardlabDatabase: {
    heads(): Promise<string>;
    bodies(keys: string): Promise<string>;
    write(key: string, head: string, body: string, remove: string): Promise<string>;
    watch(written: (head: string, removed: string) => void): void;
  };
}

// What widget.CodeEditor tells a <code-editor>.
interface CodeSettings {
  language: string;
  label: string;
  placeholder: string;
  description: string;
  longest: number;
  phrases: Record<string, string>;
  remarks: { line: number; text: string; severity: "error" | "warning" }[] | null;
  lit: number[] | null;
}

// What a <code-editor> holds: a plain text area, and then editor/editor.js.
interface CodeBox {
  readonly dom: HTMLElement;
  readonly selection: { from: number; to: number };
  text: string;
  open(name: string, text: string): void;
  configure(settings: CodeSettings): void;
  select(from: number, to: number): void;
  focus(): void;
}

interface Window {
  BoardlabEditor?: new (root: ShadowRoot, name: string, text: string, settings: CodeSettings) => CodeBox;
}
