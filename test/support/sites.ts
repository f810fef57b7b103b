import { existsSync, writeFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { join } from "node:path";
import { build, type BuildOptions } from "esbuild";
import sirv from "sirv";
import { scratchFolder } from "./files.js";
import { inCheckout, serve } from "./servers.js";

/** Bundles scripts for a browser into a new folder, as a user's bundler would. */
export async function bundled(options: BuildOptions) {
  const outdir = scratchFolder();
  await build({ bundle: true, format: "esm", absWorkingDir: inCheckout(""), outdir, ...options });
  return outdir;
}

/** Serves a folder, and under it build/, for /data/ and /wasm/. A missing index.html becomes a blank one. */
export function serveSite(folder: string, setHeaders?: (response: ServerResponse, path: string) => void) {
  const index = join(folder, "index.html");
  if (!existsSync(index)) writeFileSync(index, "<!doctype html><title>Test</title>");
  const site = sirv(folder, { dev: true, setHeaders });
  const build = sirv(inCheckout("build"), { dev: true });
  return serve((request, response) => site(request, response, () => build(request, response)));
}
