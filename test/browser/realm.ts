// The script of the test page, and of the worker that the page starts.

import { runJob } from "./workloads.js";

export async function onThisThread(url: string) {
  return runJob(await (await fetch(url)).json());
}

export function inWorker(url: string) {
  const worker = new Worker(import.meta.url, { type: "module" });
  worker.postMessage(url);
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
  }).finally(() => worker.terminate());
}

if (typeof document === "undefined") {
  onmessage = ({ data }) => onThisThread(data).then((result) => postMessage(result), reportError);
}
