import { type Command, Option } from "commander";
import { print } from "../../node/output.js";
import { warn } from "../messages.js";
import { examples, wholeNumber } from "../options.js";

interface Flags {
  port: number;
  export?: string;
}

async function run({ port, export: folder }: Flags): Promise<void> {
  const { exportPlayground, servePlayground } = await import("../../node/playground.js");
  if (folder !== undefined) return exportPlayground(folder);
  await print(`${await servePlayground(port)}\n`);
  warn("open that address in a browser. Ctrl+C stops the server");
}

export function register(program: Command): void {
  program
    .command("playground")
    .description("serve a page on which to try it all, to this computer only")
    .addOption(
      new Option("--port <n>", "port on 127.0.0.1, or 0 for any free one")
        .argParser(wholeNumber(0, 65535))
        .default(8642),
    )
    .addOption(
      new Option("--export <folder>", "write static files for any web host, and serve nothing").conflicts(
        "port",
      ),
    )
    .addHelpText("after", examples("sensefield playground", "sensefield playground --export site"))
    .action(run);
}
