// The forward pass a step at a time: row times column, as the values flow through the network.
import { svg } from "../../dom.js";
import { t } from "../../language.js";
import { column } from "../../maths/matrix.js";
import { EXAMPLE_X, exampleNetwork, forward, widths } from "../../maths/network.js";
import { showNumber } from "../../maths/numbers.js";
import { action, controls, inked, longReadout, output, reset } from "../../views/controls.js";
import { centres, diagram } from "../../views/diagram.js";
import { inkOf } from "../../views/keys.js";
import { arrow, dot, drawing, group, line, panels, text } from "../../views/marks.js";
import { matrix } from "../../views/matrix.js";
import { terms } from "../../views/sum.js";
import { symbol } from "../../views/symbols.js";
import { live } from "../live.js";

const { net, z, a } = forward(exampleNetwork(), EXAMPLE_X);
const [n, BOX] = [widths(net), [4, 24, 300, 232]];
const AT = centres(n, BOX);

/** @typedef {{letter: string, l: number, i?: number}} Step With no i, it is for the whole layer. */
/** @type {Step[]} */
const STEPS = [1, 2].flatMap((l) => [
  ...z[l].map((_, i) => ({ letter: "z", l, i })),
  { letter: "a", l },
]);

/** A value, or ? before its step. @param {number} done @param {string} letter @param {number} l @param {number} i */
function known(done, letter, l, i) {
  const step = STEPS.findIndex((s) => s.letter === letter && s.l === l && (s.i ?? i) === i);
  return step <= done ? showNumber((letter === "z" ? z : a)[l][i][0]) : "?";
}

/** A neuron in two halves, z and a. @param {number} done @param {Step} now @param {number} l @param {number} i */
function halves(done, now, l, i) {
  const [[x, y], reach] = [AT[l][i], l === 1 ? 38 : 58];
  const lit = now.l === l && (now.i ?? i) === i;
  return group(
    { class: `neuron ink-${inkOf(l, 2)}${lit ? " lit" : ""}` },
    svg("rect", { x: x - 38, y: y - 22, width: 38 + reach, height: 44, rx: 22 }),
    line(`M${x} ${y - 22}v44`, { ink: inkOf(l, 2) }),
    text(x - 17, y, known(done, "z", l, i), { size: 16, bold: lit && now.letter === "z" }),
    text(x + reach / 2 - 2, y, known(done, "a", l, i), {
      size: known(done, "a", l, i).length > 2 ? 13 : 16,
      bold: lit && now.letter === "a",
    }),
    ...(i ? [] : [text(x - 17, y - 33, "z"), text(x + reach / 2 - 2, y - 33, "a")]),
  );
}

/** @param {number} done @param {Step} now @param {number} way How far the values have flowed, from 0 to 1. */
function network(done, now, way) {
  const feeds = (/** @type {number} */ l, /** @type {number} */ i) => now.l === l && now.i === i;
  const flowing = now.i === undefined || way === 1 ? [] : AT[now.l - 1];
  return drawing(
    340,
    236,
    t(
      "The network. Each neuron shows its z, then its a.",
      "网络结构图。每个神经元左半边是 z，右半边是 a。",
    ),
    diagram(n, BOX, {
      neuron: (l, i) => ({ label: l ? "" : showNumber(a[0][i][0]) }),
      edge: (l, i, j) => ({
        weight: net.W[l][i][j],
        dim: !feeds(l, i),
        label: feeds(l, i) ? showNumber(net.W[l][i][j]) : "",
        along: l === 1 ? 0.42 : 0.5,
      }),
    }),
    group(
      {},
      ...flowing.map((from) => {
        const [x, y] = from.map((start, k) => start + way * (AT[now.l][now.i ?? 0][k] - start));
        return dot(x, y, inkOf(now.l - 1, 2), 6);
      }),
    ),
    ...[1, 2].flatMap((l) => z[l].map((_, i) => halves(done, now, l, i))),
  );
}

/** @param {number} done @param {Step} now */
function matrices(done, { letter, l, i }) {
  const ink = inkOf(l, 2);
  const values = (/** @type {string} */ own) => z[l].map((_, k) => [known(done, own, l, k)]);
  const name = (/** @type {string} */ own) => (n[l] > 1 ? `*${own}*^[${l}]` : `${own}^[${l}]`);
  const row = (/** @type {number} */ k) => ({ lit: k === i, dim: k !== i });
  const weights = { ink: "parameter", width: 31, cell: row };
  const marks =
    letter === "a"
      ? [
          matrix(50, 100, values("z"), { ink, name: name("z") }),
          arrow([104, 100], [184, 100], { ink: "text" }),
          text(144, 84, l === 1 ? "ReLU" : "σ", { size: 16 }),
          matrix(204, 100, values("a"), {
            ink,
            name: name("a"),
            width: l === 1 ? 34 : 66,
            cell: () => ({ lit: true }),
          }),
        ]
      : [
          matrix(130 - 31 * n[l - 1], 100, net.W[l], { ...weights, name: `*W*^[${l}]` }),
          matrix(144, 100, a[l - 1], {
            ink: inkOf(l - 1, 2),
            name: `*a*^[${l - 1}]`,
            cell: () => ({ lit: true }),
          }),
          text(194, 100, "+", { size: 18 }),
          matrix(210, 100, column(net.b[l]), { ...weights, name: name("b") }),
          text(257, 100, "=", { size: 18 }),
          matrix(273, 100, values("z"), { ink, name: name("z"), cell: (k) => ({ lit: k === i }) }),
        ];
  return drawing(
    314,
    170,
    t("The same step, in matrices.", "同一步计算，改用矩阵写出来。"),
    ...marks,
  );
}

/** @param {number} done @param {Step} now */
function arithmetic(done, { l, i }) {
  const ink = inkOf(l, 2);
  if (i !== undefined) {
    const sum = terms(net.W[l][i], a[l - 1].flat(), net.b[l][i], inkOf(l - 1, 2));
    return [
      symbol(`z^[${l}]${n[l] > 1 ? `_${i + 1}` : ""}`, ink),
      " = ",
      ...sum,
      " = ",
      output("value", known(done, "z", l, i), ink),
    ];
  }
  const list = (/** @type {string} */ letter) =>
    z[l].map((_, k) => known(done, letter, l, k)).join(", ");
  const result = output("value", l === 1 ? `(${list("a")})` : list("a"), ink);
  return [
    symbol(l === 1 ? "*a*^[1]" : "ŷ", ink),
    l === 1 ? " = ReLU(" : " = σ(",
    inked(ink, list("z")),
    ") = ",
    result,
  ];
}

/** `flow` glides up to `step`, and a result shows once it has arrived. @param {{step: number, flow: number}} state */
function draw({ step, flow }) {
  const [now, way] = [STEPS[step], Math.max(0, Math.min(1, 1 + flow - step))];
  const done = way === 1 ? step : step - 1;
  return [
    panels(network(done, now, way), matrices(done, now)),
    longReadout(...arithmetic(done, now)),
    controls(
      action("back", t("Back", "上一步"), { disabled: step === 0 }),
      `${step + 1} / ${STEPS.length}`,
      action("next", t("Next", "下一步"), { primary: true, disabled: step === STEPS.length - 1 }),
      reset(),
    ),
  ];
}

/** @param {HTMLElement} element */
export function mount(element) {
  const by =
    (/** @type {number} */ move) =>
    (/** @type {{step: number}} */ { step }) => ({ step: step + move, flow: step + move });
  live(element, {
    start: { step: 0, flow: 0 },
    draw,
    actions: { back: by(-1), next: by(1) },
    smooth: ["flow"],
  });
}
