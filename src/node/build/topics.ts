import { readDictionary } from "../../formats/topic-files.js";
import { writeDictionaryPack } from "../../topics/dictionary.js";
import { openText } from "../input.js";
import { emit, inProject } from "./paths.js";

/** Packs the built-in topic dictionary. */
export async function build(): Promise<void> {
  const dictionary = await readDictionary(openText(inProject("src/topics/dictionary.tsv")));
  await emit("data/topics.pack", writeDictionaryPack(dictionary));
}
