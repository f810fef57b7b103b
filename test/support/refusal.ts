import * as assert from "uvu/assert";

/** Asserts that the work, sync or async, ends in an InputError whose message matches. */
export async function refuses(work: () => unknown, message: RegExp) {
  try {
    await work();
  } catch (error) {
    assert.is((error as Error).name, "InputError", String((error as Error).stack));
    assert.match((error as Error).message, message);
    return;
  }
  assert.unreachable(`expected a refusal that matches ${message}`);
}
