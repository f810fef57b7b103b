import { readdir, readFile, rm } from "node:fs/promises";
import { build as bundle, type Metafile } from "esbuild";
import { emit, inProject } from "./paths.js";

/** The licence files of every package that has code in the bundles. */
async function bundledLicences({ outputs }: Metafile): Promise<string[]> {
  const inputs = Object.values(outputs).flatMap((output) => Object.keys(output.inputs));
  const folders = new Set(
    inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const licences = [];
  for (const folder of [...folders].sort()) {
    const read = (file: string): Promise<string> => readFile(inProject(folder, file), "utf8");
    const { name, license } = JSON.parse(await read("package.json")) as Record<string, string>;
    const files = (await readdir(inProject(folder))).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    licences.push([`${name} (${license})`, ...(await Promise.all(files.map(read)))].join("\n\n"));
  }
  return licences;
}

/** Bundles the playground. Its data is not copied here: the server and `--export` take it from build/data. */
export async function build(): Promise<void> {
  await rm(inProject("build/playground"), { recursive: true, force: true });
  const { metafile } = await bundle({
    absWorkingDir: inProject(),
    entryPoints: {
      page: "build/js/playground/page/main.js",
      worker: "build/js/playground/worker/main.js",
      style: "src/playground/styles/main.css",
      index: "src/playground/index.html",
      icon: "src/playground/icon.svg",
    },
    loader: { ".html": "copy", ".svg": "copy" },
    outdir: "build/playground",
    bundle: true,
    splitting: true,
    format: "esm",
    target: "es2022",
    minify: true,
    metafile: true,
  });
  const own = ["LICENSE", "NOTICE.md"];
  const licences = await Promise.all(own.map((file) => readFile(inProject(file), "utf8")));
  licences.push(...(await bundledLicences(metafile)));
  // The mark tells a browser that the text is UTF-8, which a host may not.
  await emit("playground/licences.txt", `\ufeff${licences.join(`\n${"-".repeat(80)}\n\n`)}`);
}
