// Turn and shift one line over the penguins: all that a single neuron can do.
import { t } from "../../language.js";
import { forward } from "../../maths/network.js";
import { bracketed, dusted, showFixed, snap } from "../../maths/numbers.js";
import { PENGUINS } from "../../maths/penguins.js";
import { BILLS, billAxes, billDrawing, countRight, score } from "../../views/bills.js";
import { controls, inked, longReadout, output, reset, slider } from "../../views/controls.js";
import { handle, panels } from "../../views/marks.js";
import { frame, scatter } from "../../views/plot.js";
import { yesRegion } from "../../views/regions.js";
import { live } from "../live.js";

// The line is placed in a square from -1 to 1 that covers the plot, so that it turns evenly.
const SQUARE = frame([-1, 1], [-1, 1], [BILLS.left, BILLS.top, BILLS.right, BILLS.bottom]);
const TURN = { min: -180, max: 180, step: 1 };
const SHIFT = { min: -0.9, max: 0.9, step: 0.01 };

/** @typedef {{turn: number, shift: number, ends: number[][], best: number}} State */

const inside = (/** @type {number} */ value) => Math.max(-1, Math.min(1, value));

/** The way that the yes side faces. @param {number} turn */
const facing = (turn) => [Math.cos, Math.sin].map((f) => f((turn * Math.PI) / 180));

/** The line as a neuron, rounded as it is shown. @param {number} turn @param {number} shift */
function neuron(turn, shift) {
  const [u, v] = facing(turn);
  const w = [u, 3 * v].map((weight) => Number(weight.toFixed(2))); // The plot is 30 mm by 10 mm.
  const needed = Number((w[0] * 45 + w[1] * 17.5 + 15 * shift).toFixed(1));
  const net = { W: { 1: [w] }, b: { 1: [-needed] }, g: { 1: "sigmoid" } };
  const z = (/** @type {number[][]} */ X) => forward(net, X).z[1][0];
  return { w, needed, z, right: countRight(z(PENGUINS.X).map((sum) => dusted(sum) > 0)) };
}

/** @param {number} turn @param {number} shift @param {number} best @param {number[][]} [held] Where the handles are held. @returns {State} */
function placed(turn, shift, best, held) {
  const [u, v] = facing(turn);
  const along =
    held?.map(([x, y]) => u * y - v * x) ?? [0.8, -0.8].map((s) => s * Math.sqrt(1 - shift ** 2));
  const ends = along.map((s) => [shift * u - s * v, shift * v + s * u].map(inside));
  return { turn, shift, ends, best: Math.max(best, neuron(turn, shift).right) };
}

/** Handle k follows the pointer, and the line pivots on the other. @param {number} k @param {DOMPoint} to @param {number[][]} ends @param {number} best */
function pivoted(k, to, ends, best) {
  const pointer = [SQUARE.x.invert(to.x), SQUARE.y.invert(to.y)].map(inside);
  const held = ends.map((end, j) => (j === k ? pointer : end));
  const [[x1, y1], [x2, y2]] = held;
  const turn = snap((Math.atan2(x2 - x1, y1 - y2) * 180) / Math.PI, TURN);
  const [u, v] = facing(turn);
  return placed(turn, snap(u * pointer[0] + v * pointer[1], SHIFT), best, held);
}

/** @param {State} state */
function draw({ turn, shift, ends, best }) {
  const { w, needed, z, right } = neuron(turn, shift);
  const description = t(
    `The penguins by bill length and depth, cut by a line that gets ${right} right.`,
    `按喙长和喙厚画出的企鹅。一条直线把它们分开，判对 ${right} 只。`,
  );
  return [
    panels(
      billDrawing(
        description,
        billAxes(),
        ...yesRegion(BILLS, z, "output", 16),
        scatter(BILLS, PENGUINS.X, PENGUINS.y),
        ...ends.map(([x, y], k) => handle(`end${k}`, ...SQUARE.at(x, y))),
      ),
    ),
    score(right, t(" Your best: ", "最好成绩："), output("best", String(best)), t(".", " 只。")),
    longReadout(
      output("w1", showFixed(w[0]), "parameter"),
      " × ",
      inked("input", t("length", "喙长")),
      " + ",
      output("w2", bracketed(showFixed(w[1])), "parameter"),
      " × ",
      inked("input", t("depth", "喙厚")),
      " > ",
      output("needed", showFixed(needed, 1), "parameter"),
    ),
    controls(
      slider("turn", t("turn", "旋转"), turn, TURN, "parameter", `${showFixed(turn, 0)}°`),
      slider("shift", t("shift", "平移"), shift, SHIFT, "parameter", showFixed(shift)),
      reset(),
    ),
  ];
}

/** @param {HTMLElement} element */
export function mount(element) {
  /** @type {(k: number) => (to: DOMPoint, from: DOMPoint, grabbed: State) => State} */
  const drag = (k) => (to, _, grabbed) => pivoted(k, to, grabbed.ends, figure.get().best);
  const figure = live(element, {
    start: placed(0, 0, 0),
    draw,
    change: (name, value, { turn, shift, best }) =>
      name === "turn" ? placed(value, shift, best) : placed(turn, value, best),
    drags: { end0: drag(0), end1: drag(1) },
  });
}
