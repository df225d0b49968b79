// Move one weight and one bias of the running example, and watch the neuron and ŷ.
import { t } from "../../language.js";
import { column } from "../../maths/matrix.js";
import { EXAMPLE_X, exampleNetwork, forward, widths } from "../../maths/network.js";
import { dusted, showNumber, snap } from "../../maths/numbers.js";
import { controls, longReadout, output, readout, reset, slider } from "../../views/controls.js";
import { diagram } from "../../views/diagram.js";
import { drawing, panels } from "../../views/marks.js";
import { matrix } from "../../views/matrix.js";
import { terms } from "../../views/sum.js";
import { symbol } from "../../views/symbols.js";
import { live } from "../live.js";

const [NEURON, INPUT] = [1, 2]; // Counted from 0.
const RANGES = { w: { min: -2, max: 2, step: 0.1 }, b: { min: -7, max: 5, step: 0.5 } };

/** @param {{w: number, b: number}} state */
function draw({ w, b }) {
  const net = exampleNetwork();
  net.W[1][NEURON][INPUT] = w;
  net.b[1][NEURON] = b;
  const { z, a, yHat } = forward(net, EXAMPLE_X);
  const [own, answer] = [dusted(z[1][NEURON][0]), showNumber(yHat[0][0])];

  const picture = diagram(widths(net), [4, 4, 326, 236], {
    radius: 24,
    neuron: (l, i) => ({
      label: showNumber(dusted(a[l][i][0])),
      off: l === 1 && dusted(a[l][i][0]) === 0,
      lit: l === 1 && i === NEURON,
    }),
    edge(l, i, j) {
      const [weight, isOurs] = [net.W[l][i][j], (l === 1 ? i : j) === NEURON];
      const lit = isOurs && l === 1 && j === INPUT;
      return { weight, lit, dim: !isOurs, label: isOurs ? showNumber(weight) : "" };
    },
  });
  /** @param {"w" | "b"} name @param {number} place Its column. */
  const cell = (name, place) => (/** @type {number} */ i, /** @type {number} */ j) =>
    i === NEURON && j === place
      ? { lit: true, attributes: { "data-drag": name } }
      : { dim: i !== NEURON };
  const look = { ink: "parameter", width: 44 };

  return [
    panels(
      drawing(
        330,
        240,
        t(`The 3-4-1 network, which gives ${answer}.`, `3-4-1 网络，输出为 ${answer}。`),
        picture,
      ),
      drawing(
        240,
        168,
        t(
          "Neuron 2 has row 2 of the weights and of the biases.",
          "权重和偏置的第 2 行属于第 2 个神经元。",
        ),
        matrix(16, 100, net.W[1], { ...look, name: "*W*^[1]", cell: cell("w", INPUT) }),
        matrix(180, 100, column(net.b[1]), { ...look, name: "*b*^[1]", cell: cell("b", 0) }),
      ),
    ),
    longReadout(
      symbol("z^[1]_2", "hidden"),
      " = ",
      ...terms(net.W[1][NEURON], EXAMPLE_X.flat(), b),
      " = ",
      output("z", showNumber(own), "hidden"),
    ),
    readout(
      t("It passes on ", "这个神经元传出 "),
      output("a", showNumber(dusted(a[1][NEURON][0])), "hidden"),
      t(", and ", "，于是 "),
      symbol("ŷ", "output"),
      " = ",
      output("y_hat", answer, "output"),
    ),
    controls(
      slider("w", symbol(t("weight W^[1]_2,3", "权重 W^[1]_2,3")), w, RANGES.w),
      slider("b", symbol(t("bias b^[1]_2", "偏置 b^[1]_2")), b, RANGES.b),
      reset(),
    ),
  ];
}

/** @param {HTMLElement} element */
export function mount(element) {
  const { W, b } = exampleNetwork();
  live(element, {
    start: { w: W[1][NEURON][INPUT], b: b[1][NEURON] },
    draw,
    drags: {
      w: (to, from, { w }) => ({ w: snap(w + (to.x - from.x) / 40, RANGES.w) }),
      b: (to, from, { b }) => ({ b: snap(b + (to.x - from.x) / 12, RANGES.b) }),
    },
  });
}
