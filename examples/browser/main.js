import { createTagger } from "sensefield";

const input = document.querySelector("input");
const output = document.querySelector("pre");

const loading = createTagger({
  onProgress({ file, loaded }) {
    output.textContent = `Loading ${file}: ${(loaded / 1e6).toFixed(1)} MB`;
  },
});

async function show() {
  try {
    const { words } = (await loading).tag(input.value);
    const lines = words.map(({ text, senses }) => `${text}: ${senses[0]?.gloss ?? "not in WordNet"}`);
    output.textContent = lines.join("\n");
  } catch (error) {
    output.textContent = error.message;
  }
}

input.addEventListener("input", show);
show();
