import { InputError } from "../errors.js";

/** Downloads a data file. Node has a function of the same name for the disk; `#read-url` picks one. */
export async function readUrl(
  url: string,
  report: (loaded: number, total?: number) => void,
): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new InputError(`the server answered ${response.status}`, { file: url });
  const bytes = new Uint8Array(await response.arrayBuffer());
  report(bytes.length, bytes.length);
  return bytes;
}
