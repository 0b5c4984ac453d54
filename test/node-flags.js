/**
 * V8 compiles each much-used function of PGlite's WebAssembly a second time, to make it faster. In a process that lives
 * for seconds that costs more than it saves, so this flag limits it to the very busiest functions.
 */
export const BRIEF_PROCESS = "--wasm-tiering-budget=200000000";
