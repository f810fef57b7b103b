// Answers and gold keys, an instance a line:   [DOCUMENT] ID SENSE[/WEIGHT]... [!! comment]

import { InputError, quote, type Place } from "../errors.js";
import type { KeyFile, WeightedSense } from "../evaluate/key.js";
import { unlessMarkedUp } from "./markup.js";
import { lines, type TextSource } from "./text-source.js";

const MAX_INSTANCES = 1_000_000;
const MAX_LINE_LENGTH = 20_000;
const SENSE_KEY = /^[^%,;"]+%[1-5]:\d\d:\d\d:[^:,;]*:(\d\d)?$/;
/** Senseval's marks for a word with no fitting sense, and for a proper noun. */
const NO_SENSE = /^[UP]$/;
const WEIGHT = /^(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const COLUMN_TITLE = /^(id|instance|doc|document|text)([-_ ]?id)?$/i;

interface Row {
  fields: string[];
  line: number;
}

async function readRows(source: TextSource): Promise<Row[]> {
  const rows: Row[] = [];
  const chunks = unlessMarkedUp(source, () => "expected a key, with an id and its senses on each line");
  for await (const { text, number: line } of lines({ name: source.name, chunks })) {
    const place = { file: source.name, line };
    if (text.length > MAX_LINE_LENGTH) {
      throw new InputError(`a key's line is limited to ${MAX_LINE_LENGTH} characters`, place);
    }
    const content = text.replace(/!!.*|^\s*#.*/, "").trim();
    if (content === "") continue;
    const fields = content.normalize().split(/\s+/);
    if (rows.length === 0 && COLUMN_TITLE.test(fields[0]) && !content.includes("%")) continue;
    if (rows.length === MAX_INSTANCES) {
      throw new InputError(`a key is limited to ${MAX_INSTANCES} instances; split it up`, place);
    }
    rows.push({ fields, line });
  }
  return rows;
}

/** The first sense key's place settles the layout. Without sense keys, the first column's values do. */
function hasDocumentColumn(rows: readonly Row[], keyed: Row | undefined): boolean {
  if (keyed)
    return keyed.fields.length > 2 && !keyed.fields[1].includes("%") && !NO_SENSE.test(keyed.fields[1]);
  if (rows.some(({ fields }) => fields.length < 3 || fields[1].includes("/"))) return false;
  const repeats = new Set(rows.map(({ fields }) => fields[0])).size < rows.length;
  return repeats || rows.every(({ fields }) => fields[1].startsWith(fields[0]));
}

function parseSense(field: string, wordNet: boolean, place: Place): { key: string; weight?: number } {
  // A lemma may hold a slash too, as km/h does.
  const slash = field.indexOf("/", Math.max(0, field.indexOf("%")));
  const written = slash < 0 ? field : field.slice(0, slash);
  if (wordNet && !SENSE_KEY.test(written) && !NO_SENSE.test(written)) {
    throw new InputError(`expected a sense key such as bank%1:14:00::, found ${quote(field)}`, place);
  }
  const key = wordNet ? written.toLowerCase().replaceAll("’", "'") : written;
  if (slash < 0) return { key };
  const weight = field.slice(slash + 1);
  if (!WEIGHT.test(weight) || !Number.isFinite(Number(weight) * MAX_LINE_LENGTH)) {
    throw new InputError(`expected a weight of 0 or more, such as 0.25, found ${quote(weight)}`, place);
  }
  return { key, weight: Number(weight) };
}

function parseSenses(fields: readonly string[], wordNet: boolean, place: Place): WeightedSense[] {
  const senses = fields.map((field) => parseSense(field, wordNet, place));
  const weighted = senses.filter(({ weight }) => weight !== undefined).length;
  if (weighted > 0 && weighted < senses.length) {
    throw new InputError("give a weight to every sense of a line, or to none", place);
  }
  if (weighted > 0 && senses.every(({ weight }) => weight === 0)) {
    throw new InputError("the weights are all zero; to give no answer, leave the line out", place);
  }
  if (new Set(senses.map(({ key }) => key)).size < senses.length) {
    throw new InputError("a duplicate sense: the line names one twice", place);
  }
  return senses.map(({ key, weight = 1 }) => ({ key, weight }));
}

/** Reads either layout. An id alone on its line is an unanswered instance. */
export async function readKey(source: TextSource): Promise<KeyFile> {
  const rows = await readRows(source);
  const keyed = rows.find(({ fields }) => fields.some((field) => field.includes("%")));
  const idColumn = hasDocumentColumn(rows, keyed) ? 1 : 0;
  const key = new Map<string, WeightedSense[]>();
  const lineOf = new Map<string, number>();
  for (const { fields, line } of rows) {
    const place = { file: source.name, line };
    const id = fields.at(idColumn);
    if (id === undefined || id.includes("%")) {
      const layout = idColumn === 1 ? "a document, an id" : "an id";
      throw new InputError(`expected ${layout} and then senses, with spaces or tabs between them`, place);
    }
    if (key.has(id)) {
      throw new InputError(`duplicate id ${quote(id)}: it is also on line ${lineOf.get(id)}`, place);
    }
    key.set(id, parseSenses(fields.slice(idColumn + 1), keyed !== undefined, place));
    lineOf.set(id, line);
  }
  return { name: source.name, key, lines: lineOf };
}
