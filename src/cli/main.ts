#!/usr/bin/env node
import { readdirSync, readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { fileError } from "../node/file-error.js";
import { BAD_USAGE, reportBadInput } from "./messages.js";
import { examples } from "./options.js";

/** Each is a file of commands/ that exports `register`. */
const COMMANDS = readdirSync(new URL("./commands", import.meta.url))
  .filter((file) => file.endsWith(".js"))
  .map((file) => file.slice(0, -3));

async function createProgram(asked: string | undefined): Promise<Command> {
  const manifest = readFileSync(new URL("../../../package.json", import.meta.url), "utf8");
  const program = new Command("sensefield")
    .description("Word sense disambiguation: text in, each word's sense out.")
    .version((JSON.parse(manifest) as { version: string }).version)
    .addHelpText("after", examples('echo "He plays bass in a jazz band." | sensefield tag'))
    .exitOverride();
  // Loading only the command that will run keeps start-up short.
  for (const name of asked !== undefined && COMMANDS.includes(asked) ? [asked] : COMMANDS) {
    const { register } = (await import(`./commands/${name}.js`)) as { register: (program: Command) => void };
    register(program);
  }
  return program;
}

function report(error: unknown): void {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
  else if (process.env.SENSEFIELD_DEBUG) throw error;
  else reportBadInput(error instanceof Error ? error.message : String(error));
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has all that it wants.
  if (error.code !== "EPIPE") report(fileError(error, "standard output"));
  process.exit();
});
// With standard error closed there is nobody to tell.
process.stderr.on("error", () => {});

try {
  const program = await createProgram(process.argv[2]);
  await program.parseAsync();
} catch (error) {
  report(error);
}
