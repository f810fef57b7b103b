import { readFile } from "node:fs/promises";
import { readDictionary } from "../../formats/topic-files.js";
import { writeDictionaryPack } from "../../topics/dictionary.js";
import { openText } from "../input.js";
import { emit, inProject } from "./paths.js";

async function rowsOf(path: string): Promise<string[]> {
  return (await readFile(inProject(path), "utf8")).match(/^[^#\r\n].*/gm) ?? [];
}

/** Packs the built-in topic dictionary. */
export async function build(): Promise<void> {
  const dictionary = await readDictionary(openText(inProject("src/topics/dictionary.tsv")));
  const [usage, topics] = [await rowsOf("src/topics/usage.tsv"), await rowsOf("src/topics/fields.tsv")];
  await emit("data/topics.pack", writeDictionaryPack(dictionary, usage, topics));
}
