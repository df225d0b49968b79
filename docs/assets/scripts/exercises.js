// The script of practice/exercises: it keeps the reader's work, and checks the coding tasks.
import "./lesson.js";
import { all, button, html, one, t } from "./dom.js";
import { load, save } from "./exercises/saved.js";
import { addControls } from "./snippet/controls.js";
import { addEditor } from "./snippet/editor.js";

const saved = load();
const choices = /** @type {HTMLInputElement[]} */ (all(".quiz input"));
const score = html("span", { role: "status" });
const warning = html("p", { class: "problem", role: "alert" });

/** @type {(...entry: Parameters<typeof save>) => void} */
function keep(...entry) {
  warning.textContent = save(...entry)
    ? ""
    : t(
        "This browser refuses storage, so your work will last only until you leave the page.",
        "浏览器不允许保存数据，离开本页后，你的作答不会保留。",
      );
}

function showScore() {
  const right = choices.filter(
    (choice) => choice.checked && choice.closest("label")?.nextElementSibling?.matches(".right"),
  );
  const [done, total] = [right.length, all(".quiz").length];
  score.textContent = t(
    `${done} of ${total} questions right.`,
    `共 ${total} 题，已答对 ${done} 题。`,
  );
}

for (const choice of choices) {
  choice.checked = saved.answers[choice.name] === choice.value;
  choice.addEventListener("change", () => {
    keep("answers", choice.name, choice.value);
    showScore();
  });
}

const resets = all("[data-task]").map((block) => {
  const task = block.dataset.task ?? "";
  const editor = addEditor(block);
  const starter = editor.read();
  const forget = addControls(block, editor, task);
  editor.write(saved.code[task] ?? starter);
  block.addEventListener("input", () => {
    keep("code", task, editor.read() === starter ? undefined : editor.read());
  });
  return () => {
    forget();
    editor.write();
  };
});

const clear = button(t("Clear my answers and code", "清除我的答案和代码"), () => {
  for (const choice of choices) {
    choice.checked = false;
    keep("answers", choice.name);
  }
  for (const reset of resets) reset();
  showScore();
});
one("#saved").append(html("p", { class: "controls" }, clear, score), warning);
showScore();
