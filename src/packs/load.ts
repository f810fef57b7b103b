import { readUrl } from "#read-url";

export interface LoadProgress {
  /** The data file's name, such as `lexicon.pack`. */
  file: string;
  /** Bytes so far. */
  loaded: number;
  /** Bytes in all, where that is known. */
  total?: number;
}

export interface DataOptions {
  /** The URL of a folder that holds the files of `sensefield/data/`, or their bytes by file name. */
  data?: string | URL | Readonly<Record<string, Uint8Array | ArrayBuffer>>;
  onProgress?: (progress: LoadProgress) => void;
}

/**
 * One of the package's data files. `packaged` is written at the call as
 * `new URL("../../data/NAME", import.meta.url)`, the one form in which bundlers find and keep an asset.
 */
export async function loadData(file: string, packaged: URL, options: DataOptions): Promise<Uint8Array> {
  const { data, onProgress } = options;
  const report = (loaded: number, total?: number): void => onProgress?.({ file, loaded, total });
  if (typeof data === "string" || data instanceof URL) {
    return readUrl(`${String(data).replace(/\/$/, "")}/${file}`, report);
  }
  const given = data?.[file];
  if (given === undefined) return readUrl(packaged.href, report);
  return given instanceof Uint8Array ? given : new Uint8Array(given);
}
