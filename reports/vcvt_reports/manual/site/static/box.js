// The box on a conversion's page. It rounds nothing: each code comes from MODEL, whose tables site/tables.py makes.
"use strict";

function lookUp(table, bits) {
  const [first, period, rise, runs] = MODEL.tables[table].findLast(([start]) => start <= bits);
  const [, code, reason] = runs.findLast(([offset]) => offset <= (bits - first) % period);
  return { code: code + rise * Math.floor((bits - first) / period), reason };
}

const f32Bits = (number) => (Number.isNaN(number) ? 0x7fc00000 : new Uint32Array(Float32Array.of(number).buffer)[0]);

function valueOf(code, format) {
  return new Float32Array(Uint32Array.of(format.toF32 === null ? code : lookUp(format.toF32, code).code).buffer)[0];
}

function codeText(code, format) {
  let value = valueOf(code, format);
  if (format.toF32 === null && value) {
    const shorter = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((digits) => Number(value.toPrecision(digits)));
    value = shorter.find((each) => Math.fround(each) === value);
  }
  const text = Object.is(value, -0) ? "-0" : String(value).replace("Infinity", "Inf");
  return `0x${code.toString(16).padStart(Math.ceil(format.width / 4), "0")} (${text})`;
}

// Gives {bits} or {number}, or nothing if the text is neither.
function parse(typed) {
  const text = typed.toLowerCase().replaceAll("_", "").replaceAll("\u2212", "-");
  if (/^(0x[0-9a-f]+|0b[01]+)$/.test(text)) return { bits: Number(text) };
  if (/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?f?$/.test(text)) return { number: parseFloat(text) };
  if (/^[+-]?inf(inity)?$/.test(text)) return { number: text[0] === "-" ? -Infinity : Infinity };
  if (/^[+-]?nan$/.test(text)) return { number: NaN, sign: text[0] === "-" ? 0x80000000 : 0 };
}

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children); // a string stays text
  return made;
}

function resultCell(mode, bits, format) {
  const { code, reason } = lookUp(mode.table, bits);
  const cell = element("td", element("b", codeText(code, format)), element("small", MODEL.steps[reason]));
  const rivals = mode.rivals.filter(([, , table]) => lookUp(table, bits).code !== code);
  if (!rivals.length) cell.append(element("small", mode.evidence[reason] ?? "Rests on the model alone"));
  for (const rule of new Set(rivals.map(([name]) => name))) {
    const link = Object.assign(element("a", rule), { href: `../questions.html#${rule}` });
    cell.append(element("small", "Open question: ", link));
  }
  return cell;
}

function inputOf(row, given) {
  if ("bits" in given) return { bits: given.bits, note: "" };
  const word = f32Bits(given.number) + (given.sign ?? 0);
  const bits = row.fromF32 === null ? word : lookUp(row.fromF32, word).code;
  const isExact = Object.is(valueOf(bits, row.source), given.number);
  return { bits, note: isExact ? "" : `, since ${row.source.name} cannot hold that number` };
}

function answer(rows, typed) {
  if (!typed) return "";
  const given = parse(typed);
  const { width } = rows[0].source;
  if (!given) return element("p", `“${typed}” is not a number. Write one as 300, 1.5e-3, inf or nan, or write bits after 0x.`);
  if (given.bits >= 2 ** width) return element("p", `${typed} does not fit in the input's ${width} bits.`);
  const shared = new Map(); // targets with one answer share a row
  for (const row of rows) {
    const { bits, note } = inputOf(row, given);
    const input = element("small", "Input ", element("span", codeText(bits, row.source)), note);
    const formats = element("small", `${row.source.name} to ${row.result.name}`);
    const line = element("tr", element("th", element("b"), formats, input));
    line.append(...row.modes.map((mode) => resultCell(mode, bits, row.result)));
    const key = line.textContent;
    if (!shared.has(key)) shared.set(key, line);
    const titles = shared.get(key).querySelector("b");
    titles.append(titles.textContent ? ", " : "", row.title);
  }
  const header = ["Target", "Without FP16_OVFL", "With FP16_OVFL"].map((title) => element("th", title));
  return element("table", element("thead", element("tr", ...header)), element("tbody", ...shared.values()));
}

{
  const input = document.getElementById("try-input");
  const rows = JSON.parse(input.closest(".try").dataset.rows);
  const show = () => document.getElementById("try-answer").replaceChildren(answer(rows, input.value.trim()));
  input.value = new URLSearchParams(location.search).get("value") ?? "";
  input.addEventListener("input", show);
  show();
}
