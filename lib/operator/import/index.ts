// For the server only. Pages import their types from ./api.
export { importFile } from "./import-file";
export { fieldsOf } from "./kinds";
export { recallFrom } from "./mappings";
export { preview } from "./preview";
export { templateFor } from "./template";
