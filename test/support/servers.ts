import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";

export function inCheckout(path: string) {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

/** Serves on a free port of loopback until the tests end, and gives the address. */
export async function serve(listener: RequestListener) {
  const server = createServer(listener).on("connection", (socket: Socket) => socket.unref());
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

/** Starts a Node program that serves, and waits for it to print its address. */
export async function startServer(args: string[], cwd?: string) {
  const child = spawn(process.execPath, args, { cwd, stdio: ["pipe", "pipe", "pipe"] });
  const stop = () => void child.kill();
  process.on("exit", stop);
  let printed = "";
  child.stderr.on("data", (chunk) => (printed += chunk));
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on("data", (chunk) => {
      printed += chunk;
      const address = /http:\/\/127\.0\.0\.1:\d+\//.exec(stripVTControlCharacters(printed));
      if (address) resolve(address[0]);
    });
    child.on("close", () => reject(new Error(`the server ended, and said: ${printed}`)));
  });
  return { url, stop };
}
