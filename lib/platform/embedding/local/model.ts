import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Config } from "../../config";
import { dataDirOf } from "../../startup/data-dir";

export interface ModelFile {
  name: string;
  bytes: number;
  sha256: string;
}

/** A BERT sentence model on the hub, pinned so that every install gives the same vectors. */
export interface HubModel {
  id: string;
  revision: string;
  files: ModelFile[];
}

/** Apache-2.0; 50 languages, 384 dimensions. Trained on paraphrases, so a fixed cosine threshold works well. */
export const LOCAL_MODEL: HubModel = {
  id: "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
  revision: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
  files: [
    { name: "config.json", bytes: 645, sha256: "6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e" },
    {
      name: "tokenizer.json",
      bytes: 9_081_518,
      sha256: "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
    },
    {
      name: "model.safetensors",
      bytes: 470_641_600,
      sha256: "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
    },
  ],
};

export function modelsFolderOf(config: Config): string {
  return config.EMBEDDING_DIR ?? join(/* turbopackIgnore: true */ dataDirOf(config), "models");
}

export function folderOf(config: Config, { id }: HubModel): string {
  return resolve(/* turbopackIgnore: true */ modelsFolderOf(config), id);
}

export const bytesOf = (files: ModelFile[]): number => files.reduce((sum, { bytes }) => sum + bytes, 0);

/** A file's size in bytes, or 0 if it is missing or unreadable. */
export function sizeOf(path: string): number {
  try {
    return statSync(path).size;
  } catch {
    return 0;
  }
}

export function missingFiles(folder: string, { files }: HubModel): ModelFile[] {
  return files.filter(({ name, bytes }) => sizeOf(join(/* turbopackIgnore: true */ folder, name)) !== bytes);
}
