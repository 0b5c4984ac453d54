import { writeFileSync } from "node:fs";
import { FILES } from "./files";

for (const [path, text] of Object.entries(FILES)) writeFileSync(path, text);
