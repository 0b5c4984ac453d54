/**
 * V8 compiles each much-used function of PGlite's WebAssembly a second time, to make it faster. In a process that lives
 * for seconds that costs more than it saves, so this keeps it for the very busiest.
 */
export const BRIEF_PROCESS = "--wasm-tiering-budget=200000000";
