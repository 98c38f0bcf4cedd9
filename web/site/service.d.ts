// What wasm-bindgen makes of bindings/wasm. Each module has one of the three functions.

type Answer = (heading: string, body: Uint8Array) => string;

declare const wasm_bindgen: {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  answer?: Answer;
  errand?: Answer;
  search: Answer;
};
